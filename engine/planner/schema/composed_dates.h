#pragma once

#include "engine/catalog/catalog.h"

namespace querent::planner {

/// Columns of one table that hold a year, its month and perhaps the day.
struct DateParts {
    int year = -1;
    int month = -1;
    int day = -1;
};

/// In a table with no date, the parts of one. `names` holds the words of each column.
std::optional<DateParts> findDateParts(const Table& table, const std::vector<QStringList>& names);
/// The column that the parts would make. Its profile gives the widest span that they allow.
Column composedDate(const Table& table, const DateParts& parts, const QString& name);
/// 1 to 12 for a month's number or its English name; else 0.
int monthNumber(const Value& month);

} // namespace querent::planner
