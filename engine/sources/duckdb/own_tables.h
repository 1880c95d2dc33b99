#pragma once

#include "engine/sources/duckdb/database.h"

/// Tables whose rows Querent holds itself, and that DuckDB reads a block at a time without copying them.
namespace querent::duck {

/// Where up to 2,048 values of a column go.
class OutputVector {
public:
    explicit OutputVector(void* handle) : m_handle(handle) {}

    /// A bool for each boolean, 32 bits for each date, a Text for each text or blob, and otherwise 64 bits.
    template <typename T>
    T* values() const
    {
        return static_cast<T*>(data());
    }
    /// A bit for each value, to be cleared where it is missing.
    std::uint64_t* validity() const;

    /// Makes the first `entries` values a list, from which each of `rows` rows takes the one that `choose`
    /// writes the place of. DuckDB then groups by each entry once, and not by each row.
    void repeat(std::size_t entries, std::size_t rows,
                const std::function<void(std::uint32_t* places)>& choose) const;

private:
    void* data() const;

    void* m_handle;
};

/// DuckDB's string: its size, and then either all of it with zeros after, or its start and where it lies.
struct Text {
    static constexpr std::size_t mostInlined = 12;

    std::uint32_t size;
    std::uint32_t start;
    std::uint64_t restOrAddress;
};

struct OwnColumn {
    using Filler = std::function<void(std::size_t block, OutputVector output)>;

    QString name;
    ValueType type = ValueType::Text;
    /// A decimal's places, of 18 digits.
    int scale = 0;
    /// Called as each query that reads the column starts.
    std::function<Result<Filler>()> open;
};

struct OwnTable {
    std::vector<OwnColumn> columns;
    /// None is 0.
    std::vector<std::uint16_t> blockSizes;
};

/// Makes a table function of this name give the rows, in order. Their texts must outlast the database.
Status offerTable(const Database& database, const QString& name, OwnTable table);

} // namespace querent::duck
