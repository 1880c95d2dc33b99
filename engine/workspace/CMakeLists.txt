querent_library(workspace querent_explore querent_pipeline)
target_compile_definitions(querent_workspace PRIVATE QUERENT_VERSION="${PROJECT_VERSION}")
querent_resources(querent_workspace workspace)
