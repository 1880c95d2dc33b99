find_path(ONNXRUNTIME_INCLUDE_DIR onnxruntime_cxx_api.h PATH_SUFFIXES onnxruntime onnxruntime/core/session REQUIRED)
find_library(ONNXRUNTIME_LIBRARY onnxruntime REQUIRED)

querent_library(writer querent_answer querent_models)
querent_resources(querent_writer prompts)

# faiss and ONNX Runtime are loaded on first use, so a planner's answer waits for neither, nor for BLAS.
add_subdirectory(vectors)
add_dependencies(querent_writer querent_vectors)
set_source_files_properties(vectors/nearest.cpp PROPERTIES HEADER_FILE_ONLY ON)
set_source_files_properties(embedder.cpp PROPERTIES
    COMPILE_OPTIONS "-isystem${ONNXRUNTIME_INCLUDE_DIR}"
    COMPILE_DEFINITIONS
        "QUERENT_ONNXRUNTIME_LIBRARY=\"${ONNXRUNTIME_LIBRARY}\";QUERENT_VECTORS_LIBRARY=\"$<TARGET_FILE:querent_vectors>\"")
