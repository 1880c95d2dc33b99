#include "engine/sources/duckdb/arrow.h"

#include <QStringList>
#include <QTimeZone>

#include <algorithm>
#include <limits>

namespace querent::duck {
namespace {

/// Arrow's buffers are not aligned as a 128-bit integer must be.
struct [[gnu::packed]] Decimal128 {
    __int128 unscaled;
};

struct Interval {
    std::int32_t months;
    std::int32_t days;
    std::int64_t nanoseconds;
};

constexpr std::int64_t unixEpochJulianDay = 2'440'588;

QByteArrayView view(std::string_view bytes)
{
    return {bytes.data(), static_cast<qsizetype>(bytes.size())};
}

/// From the format "d:precision,scale".
int decimalScale(std::string_view format)
{
    return std::atoi(format.data() + format.find(',') + 1);
}

std::int64_t toMilliseconds(std::int64_t count, char unit)
{
    if (unit == 's')
        return count * 1000;
    const std::int64_t perMillisecond = unit == 'm' ? 1 : unit == 'u' ? 1000 : 1'000'000;
    return count / perMillisecond - (count % perMillisecond < 0 ? 1 : 0);
}

/// DuckDB marks an infinite date or timestamp with the ends of its type's range.
template <typename T>
bool isInfinite(T count)
{
    return count >= std::numeric_limits<T>::max() || count <= -std::numeric_limits<T>::max();
}

QDateTime wallClock(std::int64_t milliseconds, std::string_view zone)
{
    const QDateTime moment = QDateTime::fromMSecsSinceEpoch(milliseconds, Qt::UTC);
    return zone.empty() ? moment : moment.addSecs(QTimeZone(zone.data()).offsetFromUtc(moment));
}

/// As DuckDB itself reads and writes it: "2 months 3 days 04:00:00".
QString intervalText(const Interval& interval)
{
    QStringList parts;
    for (const auto& [count, unit] :
         {std::pair(interval.months, " month"), std::pair(interval.days, " day")}) {
        if (count != 0)
            parts << QString::number(count) + unit + (std::abs(count) == 1 ? "" : "s");
    }
    if (interval.nanoseconds != 0 || parts.isEmpty()) {
        constexpr std::int64_t hour = 3'600'000;
        const std::int64_t span = std::abs(interval.nanoseconds / 1'000'000);
        const QString clock = toText(QTime::fromMSecsSinceStartOfDay(static_cast<int>(span % hour)));
        parts << (interval.nanoseconds < 0 ? "-" : "") + QString::number(span / hour).rightJustified(2, '0')
                     + clock.mid(2);
    }
    return parts.join(' ');
}

bool isNarrow(__int128 number)
{
    return number == static_cast<std::int64_t>(number);
}

std::string_view spellDecimal(__int128 unscaled, int scale, DecimalDigits& room)
{
    char* first = room.end();
    const auto spell = [&](auto rest) {
        for (int place = 0; rest != 0 || place <= scale; ++place, rest /= 10) {
            if (place == scale && scale > 0)
                *--first = '.';
            *--first = static_cast<char>('0' + std::abs(static_cast<int>(rest % 10)));
        }
    };
    // Dividing 128 bits is slow, and seldom needed.
    isNarrow(unscaled) ? spell(static_cast<std::int64_t>(unscaled)) : spell(unscaled);
    if (unscaled < 0)
        *--first = '-';
    return {first, room.end()};
}

} // namespace

Value exactNumber(__int128 unscaled, int scale)
{
    if (scale == 0 && isNarrow(unscaled))
        return static_cast<std::int64_t>(unscaled);
    DecimalDigits room;
    return Decimal{view(spellDecimal(unscaled, scale, room)).toByteArray()};
}

ValueType valueType(const ArrowSchema& schema)
{
    if (schema.dictionary)
        return valueType(*schema.dictionary);
    const std::string_view format = schema.format;
    switch (format[0]) {
    case 'b': return ValueType::Boolean;
    case 'f':
    case 'g': return ValueType::Real;
    case 'd': return decimalScale(format) == 0 ? ValueType::Integer : ValueType::Decimal;
    case 'z': return ValueType::Binary;
    case 't':
        return format[1] == 'd'   ? ValueType::Date
               : format[1] == 't' ? ValueType::Time
               : format[1] == 's' ? ValueType::DateTime
                                  : ValueType::Text;
    default: return format.find_first_of("cCsSiIlL") == 0 ? ValueType::Integer : ValueType::Text;
    }
}

ArrowColumn::ArrowColumn(const ArrowSchema& schema, const ArrowArray& array)
    : m_schema(&schema), m_array(&array), m_format(schema.format),
      m_scale(m_format.starts_with('d') ? decimalScale(m_format) : 0)
{
}

std::string_view ArrowColumn::decimalText(std::int64_t row, DecimalDigits& room) const
{
    return spellDecimal(raw<Decimal128>(row).unscaled, m_scale, room);
}

Value ArrowColumn::value(std::int64_t row) const
{
    // These two layouts have no validity buffer.
    if (m_format == "n")
        return Null();
    if (m_format.starts_with("+us"))
        return toText(child(static_cast<const std::int8_t*>(m_array->buffers[0])[row]).value(row));
    if (isNull(row))
        return Null();
    if (m_schema->dictionary) {
        const ArrowColumn entries(*m_schema->dictionary, *m_array->dictionary);
        return entries.value(std::get<std::int64_t>(plainValue(row)));
    }
    return plainValue(row);
}

ArrowColumn ArrowColumn::child(std::int64_t index) const
{
    return {*m_schema->children[index], *m_array->children[index]};
}

Value ArrowColumn::plainValue(std::int64_t row) const
{
    switch (m_schema->format[0]) {
    case 'b': return bit(1, row);
    case 'c': return std::int64_t{raw<std::int8_t>(row)};
    case 'C': return std::int64_t{raw<std::uint8_t>(row)};
    case 's': return std::int64_t{raw<std::int16_t>(row)};
    case 'S': return std::int64_t{raw<std::uint16_t>(row)};
    case 'i': return std::int64_t{raw<std::int32_t>(row)};
    case 'I': return std::int64_t{raw<std::uint32_t>(row)};
    case 'l': return raw<std::int64_t>(row);
    case 'L': return exactNumber(raw<std::uint64_t>(row), 0);
    case 'f': return double{raw<float>(row)};
    case 'g': return raw<double>(row);
    case 'd': return exactNumber(raw<Decimal128>(row).unscaled, m_scale);
    case 'u': return QString::fromUtf8(view(bytes(row)));
    case 'z': return view(bytes(row)).toByteArray();
    case 't': return temporalValue(row);
    case '+': return nestedText(row);
    default: return Null();
    }
}

Value ArrowColumn::temporalValue(std::int64_t row) const
{
    const std::string_view format = m_format;
    if (format[1] == 'i')
        return intervalText(raw<Interval>(row));
    if (format[1] == 'd') {
        const auto days = raw<std::int32_t>(row);
        return isInfinite(days) ? Value() : QDate::fromJulianDay(unixEpochJulianDay + days);
    }
    const auto count = raw<std::int64_t>(row);
    if (isInfinite(count))
        return Null();
    const std::int64_t milliseconds = toMilliseconds(count, format[2]);
    if (format[1] == 't')
        return QTime(0, 0).addMSecs(static_cast<int>(milliseconds));
    return wallClock(milliseconds, format.substr(4));
}

QString ArrowColumn::nestedText(std::int64_t row) const
{
    const char layout = m_schema->format[1];
    QStringList parts;
    if (layout == 's') {
        for (std::int64_t field = 0; field < m_schema->n_children; ++field)
            parts << m_schema->children[field]->name + (": " + child(field).itemText(row));
        return '{' + parts.join(", ") + '}';
    }
    const std::int64_t width = layout == 'w' ? std::atoi(m_schema->format + 3) : 0;
    const auto [begin, end] = layout == 'w' ? std::pair(row * width, (row + 1) * width) : extent(row);
    const ArrowColumn items = child(0);
    for (std::int64_t at = begin; at < end; ++at)
        parts << (layout == 'm' ? items.child(0).itemText(at) + '=' + items.child(1).itemText(at)
                                : items.itemText(at));
    return layout == 'm' ? '{' + parts.join(", ") + '}' : '[' + parts.join(", ") + ']';
}

QString ArrowColumn::itemText(std::int64_t row) const
{
    const Value item = value(row);
    return querent::isNull(item) ? "NULL" : toText(item);
}

std::vector<ArrowColumn> Batch::columns() const
{
    std::vector<ArrowColumn> all;
    all.reserve(columnCount());
    for (std::int64_t index = 0; index < columnCount(); ++index)
        all.push_back(column(index));
    return all;
}

} // namespace querent::duck
