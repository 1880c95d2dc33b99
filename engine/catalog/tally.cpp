#include "engine/catalog/tally.h"

#include "engine/core/overloaded.h"

#include <algorithm>
#include <cmath>
#include <unordered_map>

namespace querent::catalog {
namespace {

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

std::int64_t mostRowsOfSmall(const Table& table)
{
    constexpr std::int64_t fewRows = 1000;
    constexpr std::int64_t fewCells = 500'000;
    return std::max(fewRows, fewCells / std::max<std::int64_t>(std::ssize(table.columns), 1));
}

QString Tally::textAt(std::size_t at) const
{
    return texts.empty() ? toText(values[at].value) : QString::fromUtf8(QByteArrayView(texts[at].text));
}

bool Tally::isProse() const
{
    constexpr std::size_t longestAverage = 120;
    std::size_t bytes = 0;
    for (const TextCount& count : texts)
        bytes += count.text.size();
    std::size_t letters = 0;
    for (std::size_t at = 0; bytes > longestAverage * texts.size() && at < texts.size(); ++at)
        letters += textAt(at).size();
    for (const ValueCount& count : values) {
        if (const auto* text = std::get_if<QString>(&count.value))
            letters += text->size();
    }
    return letters > longestAverage * size();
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

bool isWhole(const ValueCount& count)
{
    return std::fmod(toNumber(count.value).value_or(0), 1) == 0;
}

void putCommonestFirst(Tally& tally)
{
    if (!std::ranges::is_sorted(tally.values, std::greater(), &ValueCount::rows))
        std::ranges::stable_sort(tally.values, std::greater(), &ValueCount::rows);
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
    putCommonestFirst(tally);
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
