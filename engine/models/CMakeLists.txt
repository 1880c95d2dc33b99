querent_library(models querent_catalog Qt6::Network)
