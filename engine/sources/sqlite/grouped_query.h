#pragma once

#include <QStringList>

#include <optional>

namespace querent::sqlite {

/// A grouped query, taken apart so that its rows can be tallied outside SQLite.
struct GroupedQuery {
    QStringList keys;
    /// The argument of each aggregate, once.
    QStringList amounts;
    /// FROM and WHERE.
    QString rows;
    /// The one table that it reads, as written; empty where there are joins or subqueries.
    QString table;
    /// The query over a table "tallies", with the columns k0, k1… for the keys, and for amount 0 count0,
    /// sum0, min0 and max0.
    QString overTallies;
};

/// Only for one SELECT whose aggregates are plain sums, counts, averages and extremes. A part of the result
/// may still fail to prepare, where the query uses a column or an alias in a way that is not foreseen.
std::optional<GroupedQuery> groupedQuery(const QString& sql);

} // namespace querent::sqlite
