querent_library(widgets querent_charts querent_pipeline Qt6::Widgets)
