#pragma once

#include <QByteArray>
#include <QDateTime>
#include <QString>

#include <cstdint>
#include <optional>
#include <variant>

namespace querent {

enum class ValueType { Boolean, Integer, Decimal, Real, Text, Date, Time, DateTime, Binary };

constexpr bool isNumeric(ValueType type)
{
    return type == ValueType::Integer || type == ValueType::Decimal || type == ValueType::Real;
}

constexpr bool isCalendar(ValueType type)
{
    return type == ValueType::Date || type == ValueType::DateTime;
}

/// An exact number that no machine type holds, spelled as in JSON: "-1204.50".
struct Decimal {
    QByteArray digits;

    bool operator==(const Decimal&) const = default;
};

using Null = std::monostate;

/// One cell. A QDateTime is a wall-clock time, held as UTC so that no time zone shifts it.
using Value =
    std::variant<Null, bool, std::int64_t, Decimal, double, QString, QDate, QTime, QDateTime, QByteArray>;

inline bool isNull(const Value& value)
{
    return std::holds_alternative<Null>(value);
}

/// Numbers and booleans only; text is not parsed.
std::optional<double> toNumber(const Value& value);

/// Dates, timestamps and ISO 8601 text; otherwise an invalid date.
QDate toDate(const Value& value);

/// The same in every locale: numbers unrounded, dates in ISO 8601, binary as hex, null as empty.
QString toText(const Value& value);

} // namespace querent
