# A layer may use only those before it.
set(layers core sql sources import catalog planner models answer writer pipeline export explore workspace boards eval)

add_library(querent_engine INTERFACE)
foreach(layer IN LISTS layers)
    add_subdirectory(${layer})
    target_link_libraries(querent_engine INTERFACE querent_${layer})
endforeach()


add_custom_target(check_layers
    COMMAND ${CMAKE_COMMAND} "-DLAYERS=${layers}" -P ${CMAKE_CURRENT_SOURCE_DIR}/check_layers.cmake
    WORKING_DIRECTORY ${CMAKE_CURRENT_SOURCE_DIR}
    VERBATIM)
add_dependencies(querent_core check_layers)
