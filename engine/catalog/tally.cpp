#include "engine/catalog/tally.h"

#include "engine/core/overloaded.h"

#include <QRegularExpression>

#include <algorithm>
#include <unordered_map>

namespace querent::catalog {
namespace {

constexpr std::size_t mostValuesListed = 64;

struct ValueHash {
    std::size_t operator()(const Value& value) const
    {
        return std::visit(Overloaded{
                              [](Null) -> std::size_t { return 0; },
                              [](const Decimal& number) { return qHash(number.digits); },
                              [](const auto& other) { return qHash(other); },
                          },
                          value);
    }
};

/// Leading zeros, signs and very long runs of digits mark codes, not numbers.
Value readText(const QString& text)
{
    static const QRegularExpression number(R"(\A-?(0|[1-9]\d{0,14})(\.\d+)?\z)");
    static const QRegularExpression date(R"(\A\d{4}-\d\d-\d\d([ T]\d\d:\d\d(:\d\d(\.\d+)?)?Z?)?\z)");
    if (text.isEmpty())
        return Null();
    if (text.contains(number))
        return text.contains('.') ? Value(text.toDouble()) : Value(std::int64_t{text.toLongLong()});
    const QDate day = text.contains(date) ? toDate(text) : QDate();
    if (!day.isValid())
        return text;
    if (text.size() == 10)
        return day;
    return QDateTime(day, QTime::fromString(text.mid(11).remove('Z'), Qt::ISODateWithMs), Qt::UTC);
}

Value meaningOf(const Value& stored)
{
    const auto* text = std::get_if<QString>(&stored);
    return text ? readText(*text) : stored;
}

ValueType typeOf(const Value& value)
{
    return std::visit(Overloaded{
                          [](std::int64_t) { return ValueType::Integer; },
                          [](double) { return ValueType::Real; },
                          [](QDate) { return ValueType::Date; },
                          [](const QDateTime&) { return ValueType::DateTime; },
                          [](const QByteArray&) { return ValueType::Binary; },
                          [](const auto&) { return ValueType::Text; },
                      },
                      value);
}

ValueType widerType(ValueType a, ValueType b)
{
    if (a == b)
        return a;
    if (isNumeric(a) && isNumeric(b))
        return ValueType::Real;
    return isCalendar(a) && isCalendar(b) ? ValueType::DateTime : ValueType::Text;
}

bool isLess(const Value& a, const Value& b)
{
    if (a.index() != b.index() || std::holds_alternative<Decimal>(a))
        return toNumber(a) < toNumber(b);
    return std::visit(Overloaded{
                          [](const Decimal&) { return false; },
                          [&]<typename T>(const T& value) { return value < std::get<T>(b); },
                      },
                      a);
}

} // namespace

bool Tally::isProse() const
{
    constexpr std::size_t longestAverage = 120;
    std::size_t letters = 0;
    for (const ValueCount& count : values) {
        if (const auto* text = std::get_if<QString>(&count.value))
            letters += text->size();
    }
    return letters > longestAverage * values.size();
}

std::vector<ValueCount> countValues(std::vector<Value> cells)
{
    std::vector<ValueCount> counts;
    std::unordered_map<Value, std::size_t, ValueHash> places;
    for (Value& cell : cells) {
        if (isNull(cell))
            continue;
        const auto [place, isNew] = places.try_emplace(cell, counts.size());
        if (isNew)
            counts.push_back({std::move(cell)});
        ++counts[place->second].rows;
    }
    return counts;
}

void discoverType(Column& column, std::vector<ValueCount>& values)
{
    std::optional<ValueType> type;
    bool anyText = false;
    for (const ValueCount& count : values) {
        anyText |= std::holds_alternative<QString>(count.value);
        if (const Value meaning = meaningOf(count.value); !isNull(meaning))
            type = widerType(type.value_or(typeOf(meaning)), typeOf(meaning));
        if (type == ValueType::Text)
            break;
    }
    column.type = type.value_or(anyText ? ValueType::Text : column.type);
    column.storedAsText = anyText && (isNumeric(column.type) || isCalendar(column.type));
    for (ValueCount& count : values)
        count.value = logicalValue(column, count.value);
    std::erase_if(values, [](const ValueCount& count) { return isNull(count.value); });
}

Value logicalValue(const Column& column, const Value& stored)
{
    if (!column.storedAsText)
        return column.type == ValueType::Text && !isNull(stored) ? toText(stored) : stored;
    const Value meaning = meaningOf(stored);
    if (const auto* day = std::get_if<QDate>(&meaning); day && column.type == ValueType::DateTime)
        return day->startOfDay(Qt::UTC);
    return typeOf(meaning) == ValueType::Text ? Value() : meaning;
}

Profile profileOf(Tally& tally, std::int64_t rows)
{
    std::vector<ValueCount>& values = tally.values;
    Profile profile{.missing = rows, .distinct = std::ssize(values)};
    if (values.empty())
        return profile;
    for (const ValueCount& count : values)
        profile.missing -= count.rows;
    profile.unique = profile.distinct + profile.missing == rows;
    if (!profile.unique)
        std::ranges::stable_sort(values, std::greater(), &ValueCount::rows);
    if (std::holds_alternative<QByteArray>(values.front().value))
        return profile;
    const auto [least, most] = std::ranges::minmax_element(values, isLess, &ValueCount::value);
    profile.min = least->value;
    profile.max = most->value;
    if (tally.complete && values.size() <= mostValuesListed)
        profile.values = values;
    return profile;
}

} // namespace querent::catalog
