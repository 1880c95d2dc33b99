querent_library(sql querent_core)
