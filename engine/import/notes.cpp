#include "engine/import/notes.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"

namespace querent::files {

QString quoted(const QString& text)
{
    constexpr qsizetype longest = 60;
    return Tr::tr("“%1”").arg(text.size() > longest ? text.left(longest).simplified() + u'…'
                                                    : text.simplified());
}

QString rowsInWords(const std::vector<std::size_t>& rows)
{
    constexpr std::size_t mostNamed = 5;
    QStringList items;
    for (std::size_t index = 0; index < std::min(rows.size(), mostNamed); ++index)
        items << QString::number(rows[index] + 1);
    if (rows.size() > mostNamed)
        items << Tr::tr("%L1 more").arg(rows.size() - mostNamed);
    return (rows.size() == 1 ? Tr::tr("row %1") : Tr::tr("rows %1")).arg(listInWords(items));
}

QString cellsInWords(std::size_t count)
{
    return count == 1 ? Tr::tr("1 cell") : Tr::tr("%L1 cells").arg(count);
}

} // namespace querent::files
