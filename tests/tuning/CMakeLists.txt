querent_sources(sources ${CMAKE_CURRENT_SOURCE_DIR})
add_executable(fit_trust ${sources})
target_link_libraries(fit_trust PRIVATE querent_eval)
