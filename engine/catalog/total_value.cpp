#include "engine/catalog/total_value.h"

#include "engine/core/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace querent {

const ValueCount* totalValue(const Column& column)
{
    const std::vector<ValueCount>& values = column.profile.values;
    if (column.type != ValueType::Text || values.empty())
        return nullptr;
    // A total has a row wherever a part has, which a kind like any other seldom does.
    const std::int64_t mostRows = values.front().rows;
    const auto alike = std::ranges::count(values, mostRows, &ValueCount::rows);
    // "Total" and "All" are brands too.
    static const QRegularExpression firm("brand|compan|firm|supplier|vendor|station|retailer|customer|client",
                                         QRegularExpression::CaseInsensitiveOption);
    if (alike < 3 || alike * 2 <= std::ssize(values) || column.name.contains(firm))
        return nullptr;
    static const QHash<QString, QStringList> wholes{{"state", {"united states", "us", "usa", "national"}},
                                                    {"country", {"world"}}};
    const auto isTotal = [&](const ValueCount& held) {
        if (held.rows != mostRows)
            return false;
        const QStringList words = splitName(toText(held.value));
        if (wholes.value(singular(foldText(column.name))).contains(words.join(' ')))
            return true;
        if (words.size() == 1)
            return words[0] == "all" || words[0] == "total";
        return words.size() == 2 && QStringList{"all", "total", "both"}.contains(words[0])
               && splitName(column.name).contains(singular(words[1]));
    };
    const auto total = std::ranges::find_if(values, isTotal);
    return total == values.end() ? nullptr : &*total;
}

} // namespace querent
