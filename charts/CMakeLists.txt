querent_library(charts querent_answer Qt6::Charts Qt6::Svg)
