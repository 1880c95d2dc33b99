find_package(PkgConfig REQUIRED)
pkg_check_modules(FORMATS REQUIRED IMPORTED_TARGET expat libolecf libzip uchardet zlib)
find_library(CSV_LIBRARY csv REQUIRED)

querent_library(import querent_sources PkgConfig::FORMATS ${CSV_LIBRARY})
# The rules for cells run on every cell, and position-independent code would keep them from being inlined.
target_compile_options(querent_import PRIVATE -fno-semantic-interposition)
