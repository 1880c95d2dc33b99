#pragma once

#include "app/service/served_source.h"

/// The planner knows every column, so what it says is checked here before another program hears it.
namespace querent::service {

struct ConfinedSql {
    /// Where a table has hidden columns, this reads a copy of it without them.
    QString sql;
    /// To it, a hidden column is an unknown name.
    sql::Verdict verdict;
};

ConfinedSql confine(const Snapshot& data, const QString& sql, const std::stop_token& stop);

/// It is answered, and nothing of a hidden column went into its rows.
bool readsOnlyVisible(const Snapshot& data, const Answer& answer, const std::stop_token& stop);

/// Takes hidden names and values out of an answer's remarks, and leaves out its steps.
Answer screened(const Snapshot& data, Answer answer);

/// The same reply whatever the reason, for a reason would tell which words are values of a hidden column.
Answer withheld(const Answer& answer);

Answer refusedSql(const QString& sql, const sql::Verdict& verdict);

} // namespace querent::service
