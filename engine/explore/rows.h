#pragma once

#include "engine/pipeline/answer.h"

/// Sorting, filtering and totals over the whole of a result, however little of it is loaded. The source does
/// the work.
namespace querent {

struct RowOrder {
    int column = 0;
    bool descending = false;
};

struct RowFilter {
    enum class Test { Is, IsNot, AtLeast, AtMost };

    int column = 0;
    Test test = Test::Is;
    Value value;
};

/// Which rows to show, and in what order. Missing values sort last.
struct RowChoice {
    /// Each of its words must occur in some cell of the row, in any letter case.
    QString search;
    std::vector<RowFilter> filters;
    std::optional<RowOrder> order;

    bool narrows() const { return !filters.empty() || !search.trimmed().isEmpty(); }
};

/// A result's first rows, and how to get the rest.
struct Rows {
    DatasetHandle dataset;
    /// Allowed by the guard. Empty for rows that no query gave, which cannot be sorted or filtered.
    QString sql;
    std::shared_ptr<const ResultTable> first;
    std::vector<ColumnMeaning> meanings;
    RowChoice choice;
};

Rows rowsOf(const Answer& answer);
Result<Rows> browseTable(const DatasetHandle& dataset, int table, const std::stop_token& stop = {});

/// The same result under another choice.
Result<Rows> withChoice(Rows rows, RowChoice choice, const QueryLimits& limits,
                        const std::stop_token& stop = {});

/// The statement that gives all the chosen rows.
QString chosenSql(const Rows& rows);

struct ColumnTotal {
    double sum = 0;
    /// How many values were added. It is zero in a column that holds no numbers.
    std::int64_t count = 0;
};

struct Totals {
    std::int64_t rows = 0;
    std::vector<ColumnTotal> columns;
};

Result<Totals> totalsOf(const Rows& rows, const QueryLimits& limits, const std::stop_token& stop = {});

} // namespace querent
