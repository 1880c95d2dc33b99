#pragma once

#include "engine/catalog/column.h"
#include "engine/catalog/name.h"

#include <QHash>

#include <map>

namespace querent::catalog {

/// How strongly names alone say that a column refers to another.
enum class Hint { None, ValuesOnly, SameName, Qualified, NamesTable };

/// A column that others might refer to.
struct Parent {
    ColumnId id;
    Name table;
    Name column;
    /// The table's first column or declared key.
    bool leads = false;
};

Hint nameHint(const Name& child, const Parent& parent, bool isText);

/// Finds the parents worth comparing with a column.
class Parents {
public:
    explicit Parents(std::vector<Parent> all);

    /// Among few, every one. Among many, values would match by chance and comparing all would be slow, so
    /// only those whose table or column the name calls.
    const std::vector<const Parent*>& candidatesFor(const Name& child);

private:
    std::vector<Parent> m_all;
    QMultiHash<QString, std::size_t> m_byName;
    /// Tables of one kind repeat their columns' names.
    std::map<QStringList, std::vector<const Parent*>> m_candidates;
};

} // namespace querent::catalog
