#include "engine/core/tr.h"
#include "engine/import/cells/markers.h"
#include "engine/import/formats/sheet.h"
#include "engine/sources/sqlite/sqlite_schema.h"

#include <charconv>
#include <sqlite3.h>

namespace querent::files {
namespace {

void addStoredCell(GridWriter& writer, sqlite3_stmt* statement, int column, bool numbersAsText)
{
    const int type = sqlite3_column_type(statement, column);
    if (type == SQLITE_FLOAT) {
        char digits[32];
        writer.add(
            {digits, std::to_chars(digits, std::end(digits), sqlite3_column_double(statement, column)).ptr},
            Cell::Kind::Number);
        return;
    }
    const auto* data =
        type == SQLITE_BLOB ? sqlite3_column_blob(statement, column) : sqlite3_column_text(statement, column);
    QByteArray bytes =
        QByteArray::fromRawData(static_cast<const char*>(data), sqlite3_column_bytes(statement, column));
    if (type == SQLITE_BLOB || !bytes.isValidUtf8())
        bytes = type == SQLITE_BLOB ? bytes.toHex() : QString::fromUtf8(bytes).toUtf8();
    const bool text = (type == SQLITE_TEXT && !numbersAsText) || type == SQLITE_BLOB;
    writer.add({bytes.constData(), static_cast<std::size_t>(bytes.size())},
               text ? Cell::Kind::Verbatim : Cell::Kind::Number);
}

/// As the shell's .import leaves them. Keys stay text, so that they still match what they refer to.
bool holdsNumbersAsText(sqlite::Connection& connection, const TableSchema& table, const ColumnSchema& column)
{
    const auto isPart = [&](const ForeignKey& key) { return key.columns.contains(column.name); };
    if (column.type != ValueType::Text || namesIdentifier(column.name)
        || table.primaryKey.contains(column.name) || std::ranges::any_of(table.foreignKeys, isPart))
        return false;
    const Result<ResultTable> others =
        connection.query("SELECT 1 FROM " + sql::quoteName(table.name) + " WHERE "
                         + sql::quoteName(column.name) + " GLOB '*[^0-9.-]*' LIMIT 1");
    return others && others->rowCount() == 0;
}

Result<Sheet> readStoredTable(sqlite::Connection& connection, const TableSchema& table, const Job& job)
{
    Sheet sheet{.name = table.name,
                .columns = QStringList(),
                .designed = true,
                .primaryKey = table.primaryKey,
                .foreignKeys = table.foreignKeys};
    QStringList selected;
    std::vector<bool> numbersAsText;
    for (const ColumnSchema& column : table.columns) {
        *sheet.columns << column.name;
        numbersAsText.push_back(holdsNumbersAsText(connection, table, column));
        // A column of numbers that came from a text file has empty text where a number is missing.
        selected << (column.type == ValueType::Text ? sql::quoteName(column.name)
                                                    : "nullif(" + sql::quoteName(column.name) + ", '')");
    }
    const sqlite::Prepared query =
        connection.prepare("SELECT " + selected.join(", ") + " FROM " + sql::quoteName(table.name));
    GridWriter writer;
    int step = SQLITE_ERROR;
    while (query.statement && !job.cancelled()
           && (step = sqlite3_step(query.statement.get())) == SQLITE_ROW) {
        for (int column = 0; column < selected.size(); ++column)
            addStoredCell(writer, query.statement.get(), column, numbersAsText[column]);
        writer.endRow();
    }
    Result<Grid> grid = writer.take();
    if (!grid || step != SQLITE_DONE)
        return grid ? Error{Tr::tr("Its table %1 cannot be read: %2.").arg(table.name, sqlite3_errstr(step))}
                    : grid.error();
    sheet.grid = std::move(*grid);
    return sheet;
}

} // namespace

Result<Sheets> readSqliteTables(const QString& path, const Job& job)
{
    const Result<std::unique_ptr<sqlite::Connection>> connection = sqlite::Connection::open(path);
    const Result<sqlite::Schema> schema = connection ? sqlite::readSchema(**connection) : connection.error();
    if (!schema)
        return schema.error();
    Sheets sheets;
    for (const TableSchema& table : schema->tables) {
        job.report(static_cast<double>(sheets.size()) / static_cast<double>(schema->tables.size()));
        Result<Sheet> sheet = readStoredTable(**connection, table, job);
        if (!sheet)
            return sheet.error();
        sheets.push_back(std::move(*sheet));
    }
    for (const QString& sentence : sheets.empty() ? QStringList() : schema->leftOut)
        sheets.front().notes.push_back({.text = sentence});
    return sheets;
}

} // namespace querent::files
