#include "engine/sources/server/cells.h"

#include <QHash>

#include <charconv>

namespace querent::server {
namespace {

template <typename Number>
std::optional<Number> wholly(QByteArrayView text)
{
    Number number{};
    const auto [end, error] = std::from_chars(text.begin(), text.end(), number);
    return end == text.end() && error == std::errc() ? std::optional(number) : std::nullopt;
}

Value realCell(QByteArrayView text)
{
    const std::optional<double> number = wholly<double>(text);
    return number ? Value(*number) : Value(QString::fromUtf8(text));
}

Value exactCell(QByteArrayView text)
{
    if (const auto whole = wholly<std::int64_t>(text))
        return *whole;
    // NaN and Infinity.
    if (text.isEmpty() || text.back() > '9')
        return realCell(text);
    // MySQL pads a ZEROFILL column.
    while (text.size() > 1 && text[0] == '0' && text[1] != '.')
        text = text.sliced(1);
    return Decimal{text.toByteArray()};
}

int digitsAt(QByteArrayView text, qsizetype start, qsizetype count)
{
    return start + count <= text.size() ? wholly<int>(text.sliced(start, count)).value_or(-1) : -1;
}

QDate dateFrom(QByteArrayView text)
{
    const bool plain = text.size() >= 10 && text[4] == '-' && !text.endsWith("BC");
    return plain ? QDate(digitsAt(text, 0, 4), digitsAt(text, 5, 2), digitsAt(text, 8, 2)) : QDate();
}

QTime timeFrom(QByteArrayView text)
{
    if (text.size() < 8 || text[2] != ':')
        return {};
    int milliseconds = 0;
    const bool hasFraction = text.size() > 8 && text[8] == '.';
    for (int at = 9, worth = 100; hasFraction && worth > 0 && digitsAt(text, at, 1) >= 0; ++at, worth /= 10)
        milliseconds += worth * digitsAt(text, at, 1);
    return {digitsAt(text, 0, 2), digitsAt(text, 3, 2), digitsAt(text, 6, 2), milliseconds};
}

Value momentCell(QByteArrayView text, ValueType type)
{
    if (text.startsWith("0000-00-00"))
        return Null();
    const QDate date = dateFrom(text);
    const QTime time = timeFrom(date.isValid() && text.size() > 11 ? text.sliced(11) : text);
    if (type == ValueType::Date && date.isValid())
        return date;
    if (type == ValueType::Time && time.isValid())
        return time;
    return date.isValid() && time.isValid() ? Value(QDateTime(date, time, Qt::UTC)) : QString::fromUtf8(text);
}

} // namespace

ValueType typeNamed(const QString& name)
{
    static const QHash<QString, ValueType> types = [] {
        const std::pair<ValueType, QString> spellings[] = {
            {ValueType::Boolean, "bool boolean"},
            {ValueType::Integer, "int int2 int4 int8 integer tinyint smallint mediumint bigint year bit"},
            {ValueType::Decimal, "decimal numeric money"},
            {ValueType::Real, "float float4 float8 real double"},
            {ValueType::Date, "date"},
            {ValueType::Time, "time timetz"},
            {ValueType::DateTime, "datetime timestamp timestamptz"},
            {ValueType::Binary,
             "bytea binary varbinary blob tinyblob mediumblob longblob geometry point polygon"},
        };
        QHash<QString, ValueType> all;
        for (const auto& [type, words] : spellings) {
            for (const QString& word : words.split(' '))
                all[word] = type;
        }
        return all;
    }();
    return types.value(name.section('(', 0, 0).section(' ', 0, 0), ValueType::Text);
}

Value cellFromText(QByteArrayView text, ValueType type)
{
    switch (type) {
    case ValueType::Boolean: return text.startsWith('t');
    case ValueType::Integer:
    case ValueType::Decimal: return exactCell(text);
    case ValueType::Real: return realCell(text);
    case ValueType::Date:
    case ValueType::Time:
    case ValueType::DateTime: return momentCell(text, type);
    case ValueType::Binary: return text.toByteArray();
    case ValueType::Text: break;
    }
    return QString::fromUtf8(text);
}

} // namespace querent::server
