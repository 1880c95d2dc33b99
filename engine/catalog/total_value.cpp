#include "engine/catalog/total_value.h"

#include "engine/core/words.h"

#include <QRegularExpression>

#include <algorithm>

namespace querent {

const ValueCount* totalValue(const Column& column)
{
    // "Total" and "All" are brands too.
    static const QRegularExpression firm("brand|compan|firm|supplier|vendor|station|retailer|customer|client",
                                         QRegularExpression::CaseInsensitiveOption);
    if (column.type != ValueType::Text || column.name.contains(firm))
        return nullptr;
    const std::vector<ValueCount>& values = column.profile.values;
    const auto isTotal = [&](const ValueCount& held) {
        // A total has a row wherever a part has, which a kind like any other seldom does.
        const auto alike = std::ranges::count(values, held.rows, &ValueCount::rows);
        if (held.rows != values.front().rows || alike < 3 || alike * 2 <= std::ssize(values))
            return false;
        const QStringList words = splitName(toText(held.value));
        if (words.size() == 1)
            return words[0] == "all" || words[0] == "total";
        return words.size() == 2 && QStringList{"all", "total", "both"}.contains(words[0])
               && splitName(column.name).contains(singular(words[1]));
    };
    const auto total = std::ranges::find_if(values, isTotal);
    return total == values.end() ? nullptr : &*total;
}

} // namespace querent
