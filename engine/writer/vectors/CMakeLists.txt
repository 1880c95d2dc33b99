find_package(OpenMP REQUIRED)
find_package(faiss REQUIRED)

add_library(querent_vectors MODULE nearest.cpp)
target_link_libraries(querent_vectors PRIVATE faiss)
