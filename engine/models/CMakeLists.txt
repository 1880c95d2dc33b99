querent_library(models querent_catalog Qt6::Network)
querent_resources(querent_models prompts)
