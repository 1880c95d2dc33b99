#include "engine/import/columns/arrow_batch.h"

#include "engine/import/cells/markers.h"
#include "engine/import/cells/plain_number.h"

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
    std::optional<WrittenMoment> moment = readMoment(cell);
    if (!moment && format.numbersAreDates)
        moment = readNumberAsMoment(cell);
    if (!moment || moment->hasDate() == (format.type == ValueType::Time))
        return std::nullopt;
    std::int32_t day = moment->hasDate() ? moment->day(format.order) : 0;
    if (format.latest && moment->shortYear && dateOfDay(day) > *format.latest)
        day = static_cast<std::int32_t>(dateOfDay(0).daysTo(dateOfDay(day).addYears(-100)));
    if (format.type == ValueType::Date)
        return day;
    return day * WrittenMoment::microsPerDay + moment->micros
           - (format.toUtc ? moment->offset.value_or(0) * std::int64_t{60'000'000} : 0);
}

/// The bits that Arrow holds for a cell of any type but text.
std::optional<std::int64_t> storedValue(Cell cell, const ColumnFormat& format)
{
    if (cell.empty())
        return std::nullopt;
    if (format.type == ValueType::Boolean)
        return readFlag(cell);
    if (!isNumeric(format.type))
        return storedMoment(cell, format);
    std::optional<WrittenNumber> number = readNumber(cell);
    if (!number)
        return std::nullopt;
    if (number->side == format.negativeSide)
        number->digits = -std::abs(number->digits);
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

/// A database tells empty text from none.
bool isMissingText(Cell cell)
{
    return cell.empty() ? cell.kind != Cell::Kind::Verbatim : isAlwaysMissing(cell);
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
            writeBooleans(column);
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

    /// Most cells are already spelled as they are stored, and take the short way.
    template <typename T>
    void writeValues(const OutputColumn& column)
    {
        const ColumnFormat& format = column.format;
        const bool exact = format.type == ValueType::Integer
                           || (format.type == ValueType::Decimal && format.mark == DecimalMark::Point);
        const std::int64_t plainScale = exact ? format.scale : -2;
        m_node.bytes[1].resize(m_rows.size() * sizeof(T));
        char* values = m_node.bytes[1].data();
        for (std::size_t at = 0; const Row& row : m_rows) {
            T value{};
            bool plain = false;
            if constexpr (std::is_same_v<T, std::int32_t>) {
                value = readIsoDay(row.text(column.source));
                plain = value != WrittenMoment::noDay;
            } else {
                const auto [digits, scale] = readPlainNumber(row.text(column.source));
                value = digits;
                plain = scale == plainScale && row.kind(column.source) != Cell::Kind::Verbatim;
            }
            if (!plain)
                value = static_cast<T>(valueOrNull(at, column));
            std::memcpy(values + at++ * sizeof(T), &value, sizeof(T));
        }
    }

    void writeBooleans(const OutputColumn& column)
    {
        m_node.bytes[1].resize(m_node.bytes[0].size());
        for (std::size_t at = 0; at < m_rows.size(); ++at) {
            if (valueOrNull(at, column) != 0)
                flipBit(m_node.bytes[1], at);
        }
    }

    [[gnu::noinline]] std::int64_t valueOrNull(std::size_t at, const OutputColumn& column)
    {
        const std::optional<std::int64_t> stored = storedValue(m_rows[at][column.source], column.format);
        if (!stored)
            setNull(at);
        return stored.value_or(0);
    }

    void writeTexts(const auto& cellOf)
    {
        std::vector<std::int32_t> ends(m_rows.size() + 1);
        std::string& bytes = m_node.bytes[2];
        std::size_t size = 0;
        for (std::size_t at = 0; at < m_rows.size(); ++at) {
            const std::string_view text = cellOf(m_rows[at]).text;
            if (mayBeAlwaysMissing(text) && isMissingText(cellOf(m_rows[at])))
                setNull(at);
            if (size + text.size() + Grid::slack > bytes.size())
                bytes.resize(2 * (size + text.size()) + m_rows.size() * Grid::slack);
            copyCell(text, bytes.data() + size);
            ends[at + 1] = static_cast<std::int32_t>(size += text.size());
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
