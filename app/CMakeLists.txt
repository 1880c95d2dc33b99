find_path(HTTPLIB_INCLUDE_DIR httplib.h REQUIRED)

querent_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(querent ${sources})
target_link_libraries(querent PRIVATE querent_widgets)
target_include_directories(querent SYSTEM PRIVATE ${HTTPLIB_INCLUDE_DIR})
target_compile_definitions(querent PRIVATE QUERENT_VERSION="${PROJECT_VERSION}")
set_target_properties(querent PROPERTIES RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
querent_resources(querent api)

add_subdirectory(packaging)
