#pragma once

#include "engine/sources/duckdb/duckdb_source.h"
#include "engine/sources/sqlite/sqlite_source.h"
#include "tests/support/test.h"

namespace querent::test {

/// The same small table behind each engine.
struct Shop {
    static constexpr const char* script =
        "CREATE TABLE sales (region TEXT, amount INTEGER);\n"
        "INSERT INTO sales VALUES ('North', 1), ('North', 2), ('South', 4), ('South', 9), ('West', NULL);\n";

    Scratch scratch;
    std::shared_ptr<const Source> sqlite = *openSqlite(scratch.sqlite("shop.sqlite", script));
    std::shared_ptr<const Source> duckDb = openDuckDb();

    std::vector<const Source*> both() const { return {sqlite.get(), duckDb.get()}; }

private:
    std::shared_ptr<const Source> openDuckDb() const
    {
        const QString file = scratch.path("shop.duckdb");
        if (!duck::Database::open(file)->execute(script))
            qFatal("cannot make the DuckDB file");
        return *duck::lockedSource(*duck::Database::open(file, {{"access_mode", "READ_ONLY"}}),
                                   {{"sales", {{"region"}, {"amount", ValueType::Integer}}}});
    }
};

/// The first row's cells joined by "|", or the error.
inline QString firstRow(const Source& source, const QString& sql)
{
    const auto table = source.run(sql, {}, {});
    if (!table)
        return table.error().message;
    QStringList cells;
    for (const ResultColumn& column : table->columns)
        cells << toText(column.values.at(0));
    return cells.join('|');
}

} // namespace querent::test
