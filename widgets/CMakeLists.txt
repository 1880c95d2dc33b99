find_package(Qt6 REQUIRED COMPONENTS DBus)
find_library(QSCINTILLA qscintilla2_qt6 REQUIRED)

querent_library(widgets querent_charts querent_engine Qt6::DBus Qt6::Widgets ${QSCINTILLA})
set_target_properties(querent_widgets PROPERTIES AUTOMOC ON)
querent_resources(querent_widgets icons)
querent_resources(querent_widgets styles)

include(${PROJECT_SOURCE_DIR}/translations/translations.cmake)
querent_translations(querent_widgets)
