#include "engine/sources/duckdb/own_tables.h"

#include "engine/core/tr.h"
#include "engine/sources/duckdb/c_interface.h"

#include <atomic>
#include <numeric>

namespace querent::duck {
namespace {

template <typename T>
void destroy(Handle owned)
{
    delete static_cast<T*>(owned);
}

/// DuckDB's duckdb_logical_type.
class LogicalType {
public:
    explicit LogicalType(ValueType type, int scale = 0)
    {
        // Its duckdb_type for each ValueType.
        static constexpr int numbers[] = {1, 5, 19, 11, 17, 13, 14, 12, 18};
        handle = type == ValueType::Decimal
                     ? call<"duckdb_create_decimal_type", Handle>(std::uint8_t{18},
                                                                  static_cast<std::uint8_t>(scale))
                     : call<"duckdb_create_logical_type", Handle>(numbers[static_cast<int>(type)]);
    }
    Q_DISABLE_COPY_MOVE(LogicalType)
    ~LogicalType() { call<"duckdb_destroy_logical_type">(&handle); }

    Handle handle;
};

struct Scan {
    const OwnTable& table;
    std::vector<OwnColumn::Filler> fillers;
    std::atomic<std::size_t> nextBlock = 0;
};

void bindScan(Handle info)
{
    const OwnTable& table = *call<"duckdb_bind_get_extra_info", OwnTable*>(info);
    for (const OwnColumn& column : table.columns)
        call<"duckdb_bind_add_result_column">(info, column.name.toUtf8().constData(),
                                              LogicalType(column.type, column.scale).handle);
    call<"duckdb_bind_set_cardinality">(
        info, std::accumulate(table.blockSizes.begin(), table.blockSizes.end(), Index{0}), true);
    call<"duckdb_bind_set_bind_data">(info, &table, Handle{});
}

void startScan(Handle info)
{
    const OwnTable& table = *call<"duckdb_init_get_bind_data", const OwnTable*>(info);
    auto* scan = new Scan{table};
    call<"duckdb_init_set_init_data">(info, scan, destroy<Scan>);
    for (Index at = 0; at < call<"duckdb_init_get_column_count", Index>(info); ++at) {
        // For count(*) it may ask for a column that is none of the table's.
        const auto column = call<"duckdb_init_get_column_index", Index>(info, at);
        const Result<OwnColumn::Filler> filler =
            column < table.columns.size() ? table.columns[column].open() : OwnColumn::Filler();
        if (!filler)
            return call<"duckdb_init_set_error">(info, filler.error().message.toUtf8().constData());
        scan->fillers.push_back(*filler);
    }
    // As for DuckDB's own tables. A small one is then read in order, whatever the query.
    constexpr Index blocksPerThread = 60;
    call<"duckdb_init_set_max_threads">(info, Index{1 + table.blockSizes.size() / blocksPerThread});
}

void scanBlock(Handle info, Handle output)
{
    Scan& scan = *call<"duckdb_function_get_init_data", Scan*>(info);
    const std::size_t block = scan.nextBlock++;
    if (block >= scan.table.blockSizes.size())
        return;
    for (Index at = 0; at < scan.fillers.size(); ++at) {
        if (scan.fillers[at])
            scan.fillers[at](block, OutputVector(call<"duckdb_data_chunk_get_vector", Handle>(output, at)));
    }
    call<"duckdb_data_chunk_set_size">(output, Index{scan.table.blockSizes[block]});
}

} // namespace

void* OutputVector::data() const
{
    return call<"duckdb_vector_get_data", void*>(m_handle);
}

std::uint64_t* OutputVector::validity() const
{
    call<"duckdb_vector_ensure_validity_writable">(m_handle);
    return call<"duckdb_vector_get_validity", std::uint64_t*>(m_handle);
}

void OutputVector::repeat(std::size_t entries, std::size_t rows,
                          const std::function<void(std::uint32_t*)>& choose) const
{
    Handle places = call<"duckdb_create_selection_vector", Handle>(Index{rows});
    choose(call<"duckdb_selection_vector_get_data_ptr", std::uint32_t*>(places));
    // Vector::Dictionary(). The C interface's duckdb_slice_vector() cannot say how long the list is.
    call<"_ZN6duckdb6Vector10DictionaryEmRKNS_15SelectionVectorEm">(m_handle, Index{entries}, places,
                                                                    Index{rows});
    call<"duckdb_destroy_selection_vector">(places);
}

Status offerTable(const Database& database, const QString& name, OwnTable table)
{
    Result<Connection> connection = database.connect();
    if (!connection)
        return connection.error();
    Handle function = call<"duckdb_create_table_function", Handle>();
    call<"duckdb_table_function_set_name">(function, name.toUtf8().constData());
    call<"duckdb_table_function_set_extra_info">(function, new OwnTable(std::move(table)), destroy<OwnTable>);
    call<"duckdb_table_function_set_bind">(function, bindScan);
    call<"duckdb_table_function_set_init">(function, startScan);
    call<"duckdb_table_function_set_function">(function, scanBlock);
    call<"duckdb_table_function_supports_projection_pushdown">(function, true);
    const int failed = call<"duckdb_register_table_function", int>(nativeHandle(*connection), function);
    call<"duckdb_destroy_table_function">(&function);
    return failed == 0 ? Status(Done()) : Error{Tr::tr("DuckDB gave no reason.")};
}

} // namespace querent::duck
