# Only run, never linked. Where this copy is gone at run time, the one on PATH serves.
find_program(LLAMA_SERVER llama-server PATH_SUFFIXES llama/bin REQUIRED)

querent_library(models querent_catalog Qt6::Network)
target_compile_definitions(querent_models PRIVATE QUERENT_LLAMA_SERVER="${LLAMA_SERVER}")
