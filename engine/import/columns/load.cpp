#include "engine/import/columns/load.h"

#include <QScopeGuard>

#include <future>

namespace querent::files {
namespace {

/// DuckDB's row group. A transaction of whole groups is committed without being copied.
constexpr std::size_t batchesPerGroup = 60;
constexpr std::size_t batchesPerPart = 2 * batchesPerGroup;

/// Some batches of a table, converted as DuckDB asks for them.
struct BatchStream {
    const TableLayout& table;
    const std::vector<OutputColumn>& columns;
    std::size_t next;
    std::size_t end;

    ArrowArrayStream exported()
    {
        static constexpr auto self = [](ArrowArrayStream* stream) {
            return static_cast<BatchStream*>(stream->private_data);
        };
        return {.get_schema =
                    [](ArrowArrayStream* stream, ArrowSchema* schema) {
                        exportSchema(self(stream)->columns, *schema);
                        return 0;
                    },
                .get_next =
                    [](ArrowArrayStream* stream, ArrowArray* array) {
                        self(stream)->fill(*array);
                        return 0;
                    },
                .get_last_error = [](ArrowArrayStream*) -> const char* { return nullptr; },
                .release = [](ArrowArrayStream* stream) { stream->release = nullptr; },
                .private_data = this};
    }

    void fill(ArrowArray& array)
    {
        array = {};
        while (next < end && !array.release) {
            if (const std::vector<Row> rows = table.batch(next++); !rows.empty())
                exportBatch(table, rows, columns, array);
        }
    }
};

QString createStatement(const QString& name, const std::vector<OutputColumn>& columns)
{
    QStringList definitions;
    for (const OutputColumn& column : columns)
        definitions << sql::quoteName(column.name) + ' ' + sqlType(column.type(), column.format.scale);
    return "CREATE TABLE " + sql::quoteName(name) + " (" + definitions.join(", ") + ')';
}

/// Parts are loaded side by side, but each is committed only after the one before it.
Status loadPart(const duck::Database& database, const QString& name, BatchStream batches,
                const std::future<void>* before, const Job& job)
{
    Result<duck::Connection> connection = database.connect();
    if (!connection)
        return connection.error();
    ArrowArrayStream stream = batches.exported();
    Status status = connection->execute("BEGIN");
    if (status)
        status = connection->ingest(name, stream, duck::Connection::Ingest::Append);
    while (before && before->wait_for(std::chrono::milliseconds(50)) != std::future_status::ready) {
        if (job.cancelled())
            return cancelledError();
    }
    return status ? connection->execute("COMMIT") : status;
}

} // namespace

QString sqlType(ValueType type, int scale)
{
    switch (type) {
    case ValueType::Boolean: return "BOOLEAN";
    case ValueType::Integer: return "BIGINT";
    case ValueType::Decimal: return QString("DECIMAL(18, %1)").arg(scale);
    case ValueType::Real: return "DOUBLE";
    case ValueType::Date: return "DATE";
    case ValueType::Time: return "TIME";
    case ValueType::DateTime: return "TIMESTAMP";
    case ValueType::Binary: return "BLOB";
    case ValueType::Text: break;
    }
    return "VARCHAR";
}

Status loadTable(const duck::Database& database, const QString& name, const TableLayout& table,
                 const std::vector<OutputColumn>& columns, Grid* spent, const Job& job)
{
    if (Status created = database.execute(createStatement(name, columns)); !created)
        return created;

    const std::size_t parts = (table.batchCount() + batchesPerPart - 1) / batchesPerPart;
    // Each part has a core already, and would only spin while waiting for DuckDB's own threads.
    const bool ownThreads = parts > 1 && database.execute("SET threads = 1");
    const auto restore = qScopeGuard([&] { std::ignore = !ownThreads || database.execute("RESET threads"); });
    std::vector<std::promise<void>> finished(parts);
    std::vector<std::future<void>> turns(parts);
    std::ranges::transform(finished, turns.begin(), &std::promise<void>::get_future);
    return job.inParallel(parts, [&](std::size_t part) {
        const BatchStream batches{table, columns, part * batchesPerPart,
                                  std::min(table.batchCount(), (part + 1) * batchesPerPart)};
        Status status = loadPart(database, name, batches, part > 0 ? &turns[part - 1] : nullptr, job);
        finished[part].set_value();
        if (spent)
            spent->release(table.firstRow + batches.next * TableLayout::batchRows,
                           std::min(table.endRow, table.firstRow + batches.end * TableLayout::batchRows));
        return status;
    });
}

} // namespace querent::files
