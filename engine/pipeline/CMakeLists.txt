querent_library(pipeline querent_writer)

file(GLOB samples CONFIGURE_DEPENDS
    ${PROJECT_SOURCE_DIR}/samples/shop/*.csv
    ${PROJECT_SOURCE_DIR}/samples/insurance/insurance.*
    ${PROJECT_SOURCE_DIR}/samples/*/golden.jsonl)
qt_add_resources(querent_pipeline samples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${samples})
