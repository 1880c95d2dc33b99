#pragma once

#include "engine/core/unit.h"
#include "engine/core/value.h"

#include <QStringList>

#include <vector>

namespace querent {

struct ColumnSchema {
    QString name;
    ValueType type = ValueType::Text;
    /// What the source's own spelling showed, such as a currency sign.
    Unit unit;
};

struct ForeignKey {
    QStringList columns;
    QString parentTable;
    QStringList parentColumns;
};

struct TableSchema {
    /// How a table that Querent derived relates to the tables named in `madeFrom`.
    enum class Origin {
        Stored,
        Stacked,  ///< the rows of similar tables together; the last column names where each came from
        Unpivoted ///< one table's period columns as rows; the last two columns are the period and the value
    };

    QString name;
    std::vector<ColumnSchema> columns;
    QStringList primaryKey;
    std::vector<ForeignKey> foreignKeys;
    Origin origin = Origin::Stored;
    QStringList madeFrom;
};

/// The index of the table or column with this name; as in SQL, letter case does not matter. -1 if none has
/// it.
template <typename Named>
int indexOfName(const std::vector<Named>& all, QStringView name)
{
    int found = -1;
    for (int index = 0; index < std::ssize(all); ++index) {
        if (all[index].name == name)
            return index;
        if (found < 0 && name.compare(all[index].name, Qt::CaseInsensitive) == 0)
            found = index;
    }
    return found;
}

QStringList tableNames(const std::vector<TableSchema>& tables);

/// The columns of the tables whose names are in `among`.
QStringList columnNames(const std::vector<TableSchema>& tables, const QStringList& among);

} // namespace querent
