#pragma once

#include "engine/import/columns/table_plan.h"
#include "engine/import/derived/derived.h"
#include "engine/import/formats/file_kind.h"
#include "engine/import/formats/sheet.h"
#include "engine/import/imported_table.h"
#include "engine/import/layout/layout.h"
#include "engine/import/names.h"
#include "engine/import/store/corrections.h"
#include "engine/sources/duckdb/database.h"

namespace querent::files {

/// Reads files into the tables of one database.
class Importer {
public:
    explicit Importer(duck::Database database) : m_database(std::move(database)) {}

    Result<ImportedTables> importAll(const QStringList& files, const Job& job);

private:
    struct File {
        QString path;
        FileCorrections corrections;
    };

    Status importFiles(const QStringList& files, const Job& job);
    Status dropTables();
    /// The contents are the file's own, or an unzipped copy.
    Status importContents(File& file, const QString& contents, const Job& job);
    Status importSheets(File& file, Sheets sheets, const Job& job);
    Status importSheet(File& file, Sheet& sheet, const Job& job);
    Status importTable(File& file, Sheet& sheet, const TableLayout& layout, ImportedTable table,
                       const Job& job);
    Status importParquet(File& file, const QString& contents, const Job& job);
    Status addViews(std::vector<DerivedTable> views);
    ImportedTable newTable(const File& file, const Sheet& sheet, std::size_t number);

    duck::Database m_database;
    SharedHabits m_habits;
    UniqueNames m_names;
    ImportedTables m_tables;
};

} // namespace querent::files
