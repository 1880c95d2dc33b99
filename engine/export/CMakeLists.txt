find_library(XLSXWRITER_LIBRARY xlsxwriter REQUIRED)

querent_library(export querent_pipeline ${XLSXWRITER_LIBRARY})
