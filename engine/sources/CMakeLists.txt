querent_library(sources querent_sql)
