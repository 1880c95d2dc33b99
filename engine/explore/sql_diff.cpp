#include "engine/explore/sql_diff.h"

#include "engine/explore/sql_format.h"

#include <QStringList>

namespace querent {

std::vector<DiffLine> diffSql(const QString& before, const QString& after, sql::Dialect dialect)
{
    // Lines past these are compared only with the line opposite, which bounds the table below.
    constexpr qsizetype mostAligned = 2'000;
    const QStringList from = formatSql(before, dialect).split('\n', Qt::SkipEmptyParts);
    const QStringList to = formatSql(after, dialect).split('\n', Qt::SkipEmptyParts);
    const qsizetype rows = std::min(from.size(), mostAligned);
    const qsizetype columns = std::min(to.size(), mostAligned);

    std::vector<int> table((rows + 1) * (columns + 1));
    const auto sharedAfter = [&](qsizetype i, qsizetype j) -> int& {
        return table[std::min(i, rows) * (columns + 1) + std::min(j, columns)];
    };
    for (qsizetype i = rows - 1; i >= 0; --i) {
        for (qsizetype j = columns - 1; j >= 0; --j)
            sharedAfter(i, j) = from[i] == to[j] ? sharedAfter(i + 1, j + 1) + 1
                                                 : std::max(sharedAfter(i + 1, j), sharedAfter(i, j + 1));
    }

    std::vector<DiffLine> lines;
    for (qsizetype i = 0, j = 0; i < from.size() || j < to.size();) {
        if (i < from.size() && j < to.size() && from[i] == to[j]) {
            lines.push_back({DiffLine::Change::Kept, from[i++]});
            ++j;
        } else if (j == to.size() || (i < from.size() && sharedAfter(i + 1, j) >= sharedAfter(i, j + 1))) {
            lines.push_back({DiffLine::Change::Removed, from[i++]});
        } else {
            lines.push_back({DiffLine::Change::Added, to[j++]});
        }
    }
    return lines;
}

} // namespace querent
