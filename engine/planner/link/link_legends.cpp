#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"

#include <QRegularExpression>

namespace querent::planner {
namespace {

/// The codes that a heading explains, as in "Sex (1=male, 2=female)" or "Own (1) / Rent (2)".
QHash<QString, std::int64_t> legendOf(const Column& column)
{
    static const QRegularExpression entry(
        R"((\d+) ?= ?(\p{L}[\p{L} ]*)|(\p{L}[\p{L} ]*)(?:\((?=\d+\))|= ?)(\d+))");
    QHash<QString, std::int64_t> codes;
    if (column.type != ValueType::Integer || (!column.name.contains('=') && column.name.count('(') < 2))
        return codes;
    for (const QRegularExpressionMatch& match : entry.globalMatch(column.name)) {
        const QString name = match.captured(2) + match.captured(3);
        codes[singular(phraseKey(name.trimmed()))] = (match.captured(1) + match.captured(4)).toLongLong();
    }
    return codes;
}

} // namespace

void linkLegends(const Schema& schema, Lattice& lattice)
{
    for (int table = 0; table < std::ssize(schema.sourceTables()); ++table) {
        for (const ColumnId id : schema.columnsOf(table)) {
            const QHash<QString, std::int64_t> codes = legendOf(schema.column(id));
            if (codes.size() < 2)
                continue;
            for (const auto& [begin, end, code] : mentionsOf(lattice, codes)) {
                const Phrase value{.begin = begin,
                                   .end = end,
                                   .term = oneOf(columnTerm(id), {code}),
                                   .cost = 0.15,
                                   .note = Tr::tr("“%1” is %2 in %3.")
                                               .arg(lattice.typed(begin, end))
                                               .arg(code)
                                               .arg(schema.column(id).name)};
                std::erase_if(lattice.phrases, [&](const Phrase& name) {
                    return name.spansSame(value) && name.term == columnTerm(id);
                });
                addName(schema, lattice, value);
            }
        }
    }
}

} // namespace querent::planner
