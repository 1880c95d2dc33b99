#pragma once

#include <QSet>
#include <QString>

namespace querent::files {

/// Each run of other characters than letters and digits becomes one underscore.
QString tableName(const QString& text);

/// Names that differ in more than case, as SQL needs.
class UniqueNames {
public:
    bool has(const QString& name) const { return m_taken.contains(name.toCaseFolded()); }

    /// The name itself, or else name_2, name_3 and so on.
    QString take(const QString& name);

private:
    QSet<QString> m_taken;
};

} // namespace querent::files
