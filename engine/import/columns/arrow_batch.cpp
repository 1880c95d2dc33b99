#include "engine/import/columns/arrow_batch.h"

#include "engine/import/cells/markers.h"

#include <bit>
#include <cstring>

namespace querent::files {
namespace {

/// Owns what an ArrowSchema or an ArrowArray points to.
template <typename T>
struct ArrowNode {
    std::vector<T> children;
    std::vector<T*> childPointers;
    /// A schema's format and name, or an array's validity, values and text.
    std::array<std::string, 3> bytes;
    std::array<const void*, 3> buffers{};

    static ArrowNode& attach(T& exported, std::size_t childCount)
    {
        auto* node = new ArrowNode{std::vector<T>(childCount)};
        for (T& child : node->children)
            node->childPointers.push_back(&child);
        exported = {};
        exported.n_children = static_cast<std::int64_t>(childCount);
        exported.children = node->childPointers.data();
        exported.private_data = node;
        exported.release = release;
        return *node;
    }

    static void release(T* exported)
    {
        const std::unique_ptr<ArrowNode> node(static_cast<ArrowNode*>(exported->private_data));
        for (T& child : node->children) {
            if (child.release)
                child.release(&child);
        }
        exported->release = nullptr;
    }
};

std::string arrowFormat(const OutputColumn& column)
{
    switch (column.type()) {
    case ValueType::Boolean: return "b";
    case ValueType::Integer: return "l";
    case ValueType::Decimal: return "d:18," + std::to_string(column.format.scale) + ",64";
    case ValueType::Real: return "g";
    case ValueType::Date: return "tdD";
    case ValueType::Time: return "ttu";
    case ValueType::DateTime: return "tsu:";
    default: return "u";
    }
}

std::optional<std::int64_t> storedMoment(Cell cell, const ColumnFormat& format)
{
    if (const std::int32_t day =
            format.type == ValueType::Date ? readIsoDay(cell.text) : WrittenMoment::noDay;
        day != WrittenMoment::noDay)
        return day;
    std::optional<WrittenMoment> moment = readMoment(cell);
    if (!moment && format.numbersAreDates)
        moment = readNumberAsMoment(cell);
    if (!moment || moment->hasDate() == (format.type == ValueType::Time))
        return std::nullopt;
    if (format.type == ValueType::Date)
        return moment->day(format.order);
    const std::int64_t midnight =
        moment->hasDate() ? moment->day(format.order) * WrittenMoment::microsPerDay : 0;
    return midnight + moment->micros
           - (format.toUtc ? moment->offset.value_or(0) * std::int64_t{60'000'000} : 0);
}

/// The bits that Arrow holds for a cell of any type but text.
[[gnu::always_inline]] inline std::optional<std::int64_t> storedValue(Cell cell, const ColumnFormat& format)
{
    if (cell.empty())
        return std::nullopt;
    if (format.type == ValueType::Boolean)
        return readBoolean(cell);
    if (!isNumeric(format.type))
        return storedMoment(cell, format);
    if (const std::optional<PlainNumber> plain = readPlainNumber(cell); plain && plain->scale == format.scale
                                                                        && format.type != ValueType::Real
                                                                        && format.mark == DecimalMark::Point)
        return plain->digits;
    const std::optional<WrittenNumber> number = readNumber(cell);
    if (!number)
        return std::nullopt;
    if (format.type == ValueType::Real)
        return std::bit_cast<std::int64_t>(number->toDouble(format.mark));
    return number->toScaled(format.mark, format.scale);
}

/// One copy of a fixed size is quicker than a call, and a grid has room after its last cell for it.
void copyCell(std::string_view text, char* to)
{
    if (text.size() > Grid::slack)
        std::memcpy(to, text.data(), text.size());
    else if (!text.empty())
        std::memcpy(to, text.data(), Grid::slack);
}

class ArrayWriter {
public:
    ArrayWriter(ArrowArray& array, const std::vector<Row>& rows)
        : m_array(array), m_node(ArrowNode<ArrowArray>::attach(array, 0)), m_rows(rows)
    {
        m_node.bytes[0].assign((rows.size() + 7) / 8, '\xff');
    }

    void write(const TableLayout& table, const OutputColumn& column)
    {
        const ColumnFormat& format = column.format;
        if (column.holds == OutputColumn::Holds::Headings) {
            writeTexts([&](const Row& row) {
                const auto after = std::ranges::upper_bound(table.headings, row.index());
                if (after == table.headings.begin())
                    return Cell();
                const Row heading = table.band.row(after[-1]);
                return heading[heading.firstFilled()];
            });
        } else if (column.holds == OutputColumn::Holds::Strays) {
            writeTexts([&](const Row& row) {
                const Cell cell = row[column.source];
                return storedValue(cell, format) || isMissingMarker(cell) ? Cell() : cell;
            });
        } else if (format.type == ValueType::Text) {
            writeTexts([&](const Row& row) { return row[column.source]; });
        } else if (format.type == ValueType::Date) {
            writeValues<std::int32_t>(column);
        } else if (format.type == ValueType::Boolean) {
            writeValues<bool>(column);
        } else {
            writeValues<std::int64_t>(column);
        }
        m_node.buffers = {m_array.null_count > 0 ? m_node.bytes[0].data() : nullptr, m_node.bytes[1].data(),
                          m_node.bytes[2].data()};
        m_array.buffers = m_node.buffers.data();
        m_array.n_buffers = column.type() == ValueType::Text ? 3 : 2;
        m_array.length = std::ssize(m_rows);
    }

private:
    static void flipBit(std::string& bits, std::size_t at)
    {
        bits[at / 8] = static_cast<char>(bits[at / 8] ^ 1 << at % 8);
    }

    void setNull(std::size_t at)
    {
        flipBit(m_node.bytes[0], at);
        ++m_array.null_count;
    }

    template <typename T>
    void writeValues(const OutputColumn& column)
    {
        std::string& values = m_node.bytes[1];
        values.resize(m_rows.size() * sizeof(T));
        for (std::size_t at = 0; at < m_rows.size(); ++at) {
            const std::optional<std::int64_t> stored = storedValue(m_rows[at][column.source], column.format);
            const auto value = static_cast<T>(stored.value_or(0));
            if (!stored)
                setNull(at);
            else if (!std::is_same_v<T, bool>)
                std::memcpy(values.data() + at * sizeof(T), &value, sizeof(T));
            else if (value)
                flipBit(values, at);
        }
    }

    void writeTexts(const auto& cellOf)
    {
        std::vector<std::int32_t> ends(m_rows.size() + 1);
        std::string& bytes = m_node.bytes[2];
        std::size_t size = 0;
        for (std::size_t at = 0; at < m_rows.size(); ++at) {
            const Cell cell = cellOf(m_rows[at]);
            if (cell.empty() ? cell.kind != Cell::Kind::Verbatim : isAlwaysMissing(cell))
                setNull(at);
            if (size + cell.text.size() + Grid::slack > bytes.size())
                bytes.resize(2 * (size + cell.text.size()) + m_rows.size() * Grid::slack);
            copyCell(cell.text, bytes.data() + size);
            ends[at + 1] = static_cast<std::int32_t>(size += cell.text.size());
        }
        m_node.bytes[1].assign(reinterpret_cast<const char*>(ends.data()),
                               ends.size() * sizeof(std::int32_t));
    }

    ArrowArray& m_array;
    ArrowNode<ArrowArray>& m_node;
    const std::vector<Row>& m_rows;
};

} // namespace

void exportSchema(const std::vector<OutputColumn>& columns, ArrowSchema& schema)
{
    auto& parent = ArrowNode<ArrowSchema>::attach(schema, columns.size());
    schema.format = "+s";
    schema.name = "";
    for (std::size_t index = 0; index < columns.size(); ++index) {
        ArrowSchema& child = parent.children[index];
        auto& node = ArrowNode<ArrowSchema>::attach(child, 0);
        node.bytes = {arrowFormat(columns[index]), "c" + std::to_string(index)};
        child.format = node.bytes[0].c_str();
        child.name = node.bytes[1].c_str();
        child.flags = ARROW_FLAG_NULLABLE;
    }
}

void exportBatch(const TableLayout& table, const std::vector<Row>& rows,
                 const std::vector<OutputColumn>& columns, ArrowArray& array)
{
    auto& parent = ArrowNode<ArrowArray>::attach(array, columns.size());
    array.length = std::ssize(rows);
    array.n_buffers = 1;
    array.buffers = parent.buffers.data();
    for (std::size_t index = 0; index < columns.size(); ++index)
        ArrayWriter(parent.children[index], rows).write(table, columns[index]);
}

} // namespace querent::files
