find_package(SQLite3 REQUIRED)
find_path(ADBC_INCLUDE_DIR arrow-adbc/adbc.h REQUIRED)
find_library(ADBC_LIBRARY adbc_driver_manager REQUIRED)
find_library(DUCKDB_LIBRARY duckdb REQUIRED)
find_path(LIBPQ_INCLUDE_DIR libpq-fe.h PATH_SUFFIXES postgresql REQUIRED)
find_library(PG_QUERY_LIBRARY pg_query REQUIRED)
file(REAL_PATH ${PG_QUERY_LIBRARY} pg_query)

querent_library(sources querent_sql Qt6::Network Qt6::Sql SQLite::SQLite3 ${ADBC_LIBRARY})
target_include_directories(querent_sources SYSTEM PUBLIC ${ADBC_INCLUDE_DIR})
target_include_directories(querent_sources SYSTEM PRIVATE ${LIBPQ_INCLUDE_DIR})
# Engines and client libraries are loaded on first use, so a SQLite file opens without waiting for them.
target_compile_definitions(querent_sources PRIVATE
    QUERENT_DUCKDB_LIBRARY="${DUCKDB_LIBRARY}" QUERENT_PG_QUERY_LIBRARY="${pg_query}")

# conda-forge's libraries need the newer C++ runtime that comes with them.
cmake_path(REPLACE_FILENAME ADBC_LIBRARY libstdc++.so.6 OUTPUT_VARIABLE runtime)
if(EXISTS ${runtime})
    target_link_libraries(querent_sources PUBLIC ${runtime})
endif()
