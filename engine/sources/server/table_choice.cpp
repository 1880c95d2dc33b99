#include "engine/sources/server/table_choice.h"

#include <algorithm>

namespace querent {

TableChoice::TableChoice(const QStringList& patterns)
{
    for (const QString& pattern : patterns) {
        if (pattern.contains('*'))
            m_wildcards.emplace_back(QRegularExpression::anchoredPattern(
                QRegularExpression::escape(pattern.toLower()).replace("\\*", ".*")));
        else
            m_names << pattern.toLower();
    }
}

bool TableChoice::includes(const sql::TablePath& path) const
{
    return (m_names.isEmpty() && m_wildcards.empty()) || matches(path.table.toLower())
           || matches((path.schema + '.' + path.table).toLower());
}

bool TableChoice::matches(const QString& name) const
{
    return m_names.contains(name) || std::ranges::any_of(m_wildcards, [&](const QRegularExpression& each) {
               return each.match(name).hasMatch();
           });
}

} // namespace querent
