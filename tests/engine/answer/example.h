#pragma once

#include "engine/answer/result_view.h"

namespace querent::test {

/// A result written in a line: "region:category,sales:sum | North,5 | South,".
///
/// A column is a category, band, month, year, weekday, day, sum, average, share or detail.
/// `traits` are a shape such as "listing"; ordered, partial, top, bottom or truncated; a
/// wanted chart's key; and the data's last day.
struct Example {
    explicit Example(const QString& text, const QString& traits = {});

    ResultView view() const { return {table, meaning}; }

    ResultTable table;
    ResultMeaning meaning;
};

/// Rows for an Example, "| n1,1 | n2,2" and so on.
QString numberedRows(int count);

/// A whole Example: sums for each of the categories a1, a2… crossed with b1, b2…, each the product of the two
/// numbers.
QString gridOf(int across, int series);

} // namespace querent::test
