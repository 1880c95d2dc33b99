#include "engine/import/formats/parquet.h"

#include "engine/core/tr.h"
#include "engine/import/limits.h"

#include <QRegularExpression>

namespace querent::files {
namespace {

/// DuckDB would take these characters in a file's name for a pattern.
QString parquetScan(QString path)
{
    static const QRegularExpression wildcard(R"(([*?\[]))");
    return "read_parquet(" + sql::quoteText(path.replace(wildcard, "[\\1]")) + ", hive_partitioning = false)";
}

struct ParquetColumn {
    QString name;
    QString expression;
    bool number = false;
};

/// Records are flattened, as in JSON, and other nested values become text.
Status gatherColumns(duck::Connection& connection, const QString& scan, const ParquetColumn& parent,
                     std::vector<ParquetColumn>& columns)
{
    const QString fields = parent.name.isEmpty() ? "*" : "unnest(" + parent.expression + ')';
    const Result<ResultTable> described = connection.query("DESCRIBE SELECT " + fields + " FROM " + scan);
    if (!described)
        return Error{
            Tr::tr("It is damaged or cut short: %1").arg(described.error().message.section('\n', 0, 0))};
    static const QRegularExpression numeric("^(U?[A-Z]*INT(EGER)?|DECIMAL.*|FLOAT|DOUBLE)$");
    for (std::size_t row = 0; row < described->rowCount(); ++row) {
        const QString name = toText(described->at(row, 0));
        const QString type = toText(described->at(row, 1));
        ParquetColumn column{parent.name.isEmpty() ? name : parent.name + '.' + name,
                             parent.name.isEmpty() ? sql::quoteName(name)
                                                   : parent.expression + '[' + sql::quoteText(name) + ']',
                             type.contains(numeric)};
        if (columns.size() >= limits::columns
            || std::cmp_greater(column.expression.count('['), limits::nesting))
            return columns.size() >= limits::columns ? columnsRefusal() : nestingRefusal();
        if (type.startsWith("STRUCT") && !type.endsWith(']')) {
            if (Status status = gatherColumns(connection, scan, column, columns); !status)
                return status;
            continue;
        }
        if (type.endsWith(']') || type.startsWith("MAP"))
            column.expression = "to_json(" + column.expression + ")::VARCHAR";
        else if (type == "TIMESTAMP WITH TIME ZONE")
            column.expression = "make_timestamp(epoch_us(" + column.expression + "))";
        else if (type == "UUID" || type == "JSON")
            column.expression += "::VARCHAR";
        columns.push_back(column);
    }
    return Done();
}

} // namespace

Result<std::vector<ColumnSchema>> loadParquet(duck::Connection& connection, const QString& path,
                                              const QString& table, const Job& job)
{
    std::vector<ParquetColumn> columns;
    if (const Status status = gatherColumns(connection, parquetScan(path), {}, columns); !status)
        return status.error();
    QStringList selected;
    for (const ParquetColumn& column : columns)
        selected << column.expression + " AS " + sql::quoteName(column.name);
    const QString name = sql::quoteName(table);
    const Status made = connection.execute("CREATE TABLE " + name + " AS SELECT " + selected.join(", ")
                                               + " FROM " + parquetScan(path),
                                           job.stop());
    const Result<ResultTable> empty = made ? connection.query("FROM " + name + " LIMIT 0") : made.error();
    if (!empty)
        return empty.error();
    std::vector<ColumnSchema> schema;
    for (const ResultColumn& column : empty->columns)
        schema.push_back({column.name, column.type});
    return schema;
}

Result<Sheets> readParquet(duck::Connection& connection, const QString& path, const Job& job)
{
    std::vector<ParquetColumn> columns;
    if (const Status status = gatherColumns(connection, parquetScan(path), {}, columns); !status)
        return status.error();
    QStringList names;
    QStringList selected;
    for (const ParquetColumn& column : columns) {
        names << column.name;
        selected << column.expression + "::VARCHAR";
    }
    GridWriter writer;
    const auto write = [&](const duck::Batch& batch) {
        for (std::int64_t row = 0; row < batch.rowCount(); ++row) {
            for (std::int64_t index = 0; index < batch.columnCount(); ++index) {
                const duck::ArrowColumn cells = batch.column(index);
                writer.add(cells.isNull(row) ? "" : cells.bytes(row),
                           columns[index].number ? Cell::Kind::Number : Cell::Kind::Typed);
            }
            writer.endRow();
        }
        return !writer.refused();
    };
    const Status status =
        connection.stream("SELECT " + selected.join(", ") + " FROM " + parquetScan(path), write, job.stop());
    Result<Grid> grid = status ? writer.take() : status.error();
    if (!grid)
        return grid.error();
    return Sheets{{.grid = std::move(*grid), .columns = names}};
}

} // namespace querent::files
