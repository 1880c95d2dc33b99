find_library(STEMMER_LIBRARY stemmer REQUIRED)
find_path(WORDNET_DIR index.noun PATHS /usr/share /usr/local/share PATH_SUFFIXES wordnet wordnet/dict REQUIRED)

find_package(ICU REQUIRED COMPONENTS uc)

querent_library(planner querent_catalog ICU::uc ${STEMMER_LIBRARY})
target_compile_definitions(querent_planner PRIVATE QUERENT_WORDNET_DIR="${WORDNET_DIR}")
querent_resources(querent_planner vocabulary)
