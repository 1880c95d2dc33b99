#pragma once

#include "engine/core/result_table.h"

namespace querent::eval {

struct RowRules {
    /// A row must also be in its place.
    bool ordered = false;
    /// Repeats of a row are dropped from both sides.
    bool asSets = false;
};

/// How many rows agree, once each expected column is paired with the actual one that suits it best.
struct Agreement {
    std::size_t matched = 0;
    std::size_t expected = 0;
    std::size_t actual = 0;
    bool hasExtraColumns = false;
    /// An expected column that shares no value with any actual one.
    std::optional<std::size_t> missingColumn;

    bool isComplete() const { return matched == expected && matched == actual; }
    double f1() const { return isComplete() ? 1 : 2.0 * matched / (expected + actual); }
};

/// Columns are paired by their values, so their names and order do not matter and extra ones are allowed.
/// Text is compared without case, and numbers as if rounded to two decimals, or to three below 1.
Agreement compareResults(const ResultTable& expected, const ResultTable& actual, RowRules rules);

} // namespace querent::eval
