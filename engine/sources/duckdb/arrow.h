#pragma once

#include "engine/core/value.h"

#include <arrow-adbc/adbc.h>

#include <array>
#include <memory>
#include <string_view>
#include <vector>

namespace querent::duck {

/// The type of the values that an Arrow column gives. Intervals and nested types give text.
ValueType valueType(const ArrowSchema& schema);

/// Room to spell any decimal in.
using DecimalDigits = std::array<char, 48>;

/// `unscaled` with the point moved `scale` places left: an integer if it is one and fits, else a Decimal.
Value exactNumber(__int128 unscaled, int scale);

/// One column of one batch of rows. It is valid only while its batch is.
class ArrowColumn {
public:
    ArrowColumn(const ArrowSchema& schema, const ArrowArray& array);

    bool isNull(std::int64_t row) const { return m_array->buffers[0] && !bit(0, row); }

    /// A cell of a VARCHAR or BLOB column, not copied.
    std::string_view bytes(std::int64_t row) const
    {
        const auto [begin, end] = extent(row);
        return {static_cast<const char*>(m_array->buffers[2]) + begin, static_cast<std::size_t>(end - begin)};
    }

    /// A cell of a column that is known to hold the machine type T.
    template <typename T>
    T raw(std::int64_t row) const
    {
        return static_cast<const T*>(m_array->buffers[1])[m_array->offset + row];
    }

    /// Whether its cells are texts that bytes() gives, or fractions that decimalText() does.
    bool holdsText() const { return m_format[0] == 'u'; }
    bool holdsFractions() const { return m_scale > 0; }
    std::string_view decimalText(std::int64_t row, DecimalDigits& room) const;

    /// A cell of any type. Whole numbers too wide for 64 bits are Decimals.
    Value value(std::int64_t row) const;

private:
    bool bit(int buffer, std::int64_t row) const
    {
        const std::int64_t at = m_array->offset + row;
        return (static_cast<const std::uint8_t*>(m_array->buffers[buffer])[at / 8] >> (at % 8) & 1) != 0;
    }

    std::pair<std::int64_t, std::int64_t> extent(std::int64_t row) const
    {
        return {raw<std::int32_t>(row), raw<std::int32_t>(row + 1)};
    }

    ArrowColumn child(std::int64_t index) const;
    Value plainValue(std::int64_t row) const;
    Value temporalValue(std::int64_t row) const;
    QString nestedText(std::int64_t row) const;
    QString itemText(std::int64_t row) const;

    const ArrowSchema* m_schema;
    const ArrowArray* m_array;
    std::string_view m_format;
    int m_scale;
};

/// Some rows of a streamed result. A copy keeps them, on any thread and after the query has ended.
struct Batch {
    std::shared_ptr<const ArrowSchema> schema;
    std::shared_ptr<const ArrowArray> array;

    std::int64_t rowCount() const { return array->length; }
    std::int64_t columnCount() const { return array->n_children; }
    ArrowColumn column(std::int64_t index) const
    {
        return {*schema->children[index], *array->children[index]};
    }
    std::vector<ArrowColumn> columns() const;
};

} // namespace querent::duck
