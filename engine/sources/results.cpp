#include "engine/sources/results.h"

#include "engine/core/tr.h"

#include <QSet>

namespace querent {

Error cancelledError()
{
    return {Tr::tr("Cancelled."), Error::Kind::Cancelled};
}

Error timedOutError(std::chrono::milliseconds limit)
{
    return {Tr::tr("The query was stopped at its time limit of %1 s.")
                .arg(std::chrono::duration<double>(limit).count()),
            Error::Kind::TimedOut};
}

void makeNamesUnique(ResultTable& table)
{
    QSet<QString> taken;
    for (const ResultColumn& column : table.columns)
        taken << column.name;
    QHash<QString, int> copies;
    for (ResultColumn& column : table.columns) {
        const QString name = column.name;
        int& copy = copies[name];
        if (++copy == 1)
            continue;
        while (taken.contains(column.name = name + '_' + QString::number(copy)))
            ++copy;
        taken << column.name;
    }
}

} // namespace querent
