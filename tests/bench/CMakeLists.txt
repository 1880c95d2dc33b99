# Benchmarks are built with the tests, but CTest does not run them.
file(GLOB benchmarks CONFIGURE_DEPENDS *_bench.cpp)
foreach(source IN LISTS benchmarks)
    cmake_path(GET source STEM name)
    add_executable(${name} ${source})
    target_link_libraries(${name} PRIVATE querent_widgets Qt6::Test)
endforeach()
