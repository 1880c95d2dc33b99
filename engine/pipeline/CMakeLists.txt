querent_library(pipeline querent_answer querent_models)

file(GLOB shop CONFIGURE_DEPENDS ${PROJECT_SOURCE_DIR}/samples/shop/*.csv)
qt_add_resources(querent_pipeline samples PREFIX / BASE ${PROJECT_SOURCE_DIR} FILES ${shop})
