#pragma once

#include "engine/sql/dialect.h"

#include <QRegularExpression>
#include <QSet>

#include <vector>

namespace querent {

/// Which of a server's tables are in play.
class TableChoice {
public:
    /// Each is "table" or "schema.table" in any letter case, with * for any letters. None chooses all.
    explicit TableChoice(const QStringList& patterns);

    bool includes(const sql::TablePath& path) const;

private:
    bool matches(const QString& name) const;

    QSet<QString> m_names;
    std::vector<QRegularExpression> m_wildcards;
};

} // namespace querent
