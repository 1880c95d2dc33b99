# Benchmarks are built with the tests, but CTest does not run them.
add_executable(window_bench window_bench.cpp)
target_link_libraries(window_bench PRIVATE querent_widgets Qt6::Test)
add_executable(catalog_bench catalog_bench.cpp)
target_link_libraries(catalog_bench PRIVATE querent_catalog)

add_executable(planner_bench planner_bench.cpp)
target_link_libraries(planner_bench PRIVATE querent_pipeline)
