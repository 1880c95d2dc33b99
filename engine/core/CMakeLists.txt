querent_library(core Qt6::Core)
