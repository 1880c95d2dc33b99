#include "engine/export/row_batch.h"

#include "engine/export/cell_text.h"

namespace querent::exporting {
namespace {

std::optional<ValueType> spellValue(std::string& out, const Value& value)
{
    if (isNull(value))
        return std::nullopt;
    appendText(out, value);
    // In the order of Value's alternatives, after Null.
    return static_cast<ValueType>(value.index() - 1);
}

} // namespace

RowBatch::RowBatch(const ResultTable& table, std::size_t first, std::size_t most)
    : m_table(&table), m_first(first), m_rowCount(std::min(table.rowCount() - first, most)),
      m_columnCount(table.columns.size())
{
}

RowBatch::RowBatch(const duck::Batch& batch)
    : m_arrow(batch), m_columns(batch.columns()), m_rowCount(batch.rowCount()),
      m_columnCount(batch.columnCount())
{
}

Value RowBatch::at(std::size_t row, std::size_t column) const
{
    return m_table ? m_table->at(m_first + row, column)
                   : m_columns[column].value(static_cast<std::int64_t>(row));
}

std::optional<ValueType> RowBatch::spell(std::string& out, std::size_t row, std::size_t column) const
{
    if (m_table)
        return spellValue(out, m_table->at(m_first + row, column));
    // Texts and decimals are the kinds of Value that are costly to make.
    const duck::ArrowColumn& cells = m_columns[column];
    const auto place = static_cast<std::int64_t>(row);
    if (cells.holdsText() && !cells.isNull(place)) {
        out += cells.bytes(place);
        return ValueType::Text;
    }
    if (duck::DecimalDigits room; cells.holdsFractions() && !cells.isNull(place)) {
        out += cells.decimalText(place, room);
        return ValueType::Decimal;
    }
    return spellValue(out, cells.value(place));
}

} // namespace querent::exporting
