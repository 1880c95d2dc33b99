find_package(Qt6 REQUIRED COMPONENTS LinguistTools)

# Embeds each querent_<language>.ts in a target, as :/translations/querent_<language>.qm, and adds the target
# update_translations, which brings those files up to date with the source.
function(querent_translations target)
    set(folder ${CMAKE_CURRENT_FUNCTION_LIST_DIR})
    file(GLOB catalogs CONFIGURE_DEPENDS ${folder}/*.ts)
    qt_add_translation(compiled ${catalogs} OPTIONS -silent)
    qt_add_resources(${target} translations
        PREFIX /translations BASE ${CMAKE_CURRENT_BINARY_DIR} FILES ${compiled})

    add_custom_target(update_translations
        COMMAND Qt6::lupdate -I . -locations none -no-obsolete -extensions cpp,h
                app charts engine widgets -ts ${catalogs}
        COMMAND python3 ${folder}/fill_plurals.py ${folder}/querent_en.ts
        WORKING_DIRECTORY ${PROJECT_SOURCE_DIR}
        VERBATIM)
endfunction()
