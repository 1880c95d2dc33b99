#pragma once

#include <QStringList>

#include <optional>
#include <vector>

/// Edits of SQL as text, which keep every other letter of it and so suit any dialect.
namespace querent {

/// A condition on one column of a statement's result.
struct GroupValue {
    std::size_t column = 0;
    /// What follows the column's expression: "= 'West'", "IS NULL".
    QString test;
};

/// The rows that a grouped statement put in one group. Empty unless it ends in one SELECT with a GROUP BY.
std::optional<QString> rowsOfGroup(const QString& sql, const std::vector<GroupValue>& group);

/// They differ at most in their constants, their quotes and the names that they make up.
bool haveSameShape(const QString& a, const QString& b);

/// Reads another table in place of one. `to` is quoted already. `columns` are the old table's, so that one of
/// its own name is left alone.
QString withTableRenamed(const QString& sql, const QString& from, const QString& to,
                         const QStringList& columns);

} // namespace querent
