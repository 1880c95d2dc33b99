#pragma once

#include "engine/import/layout/row_traits.h"

namespace querent::files {

constexpr std::size_t mostLeadingRows = 40;

/// How far a row looks like the names of the rows below it.
struct HeaderEvidence {
    /// Words or periods that stand over numbers or dates.
    std::size_t names = 0;
    /// Numbers and dates that are not periods.
    std::size_t values = 0;
    /// Words that come again in their own column, or are addresses.
    std::size_t echoes = 0;
    /// Columns of numbers or dates.
    std::size_t valueColumns = 0;
    /// Its numbers count up one by one, and so were taken for periods.
    bool counting = false;

    bool certain() const { return names > 0 && values == 0; }
    bool likely() const { return names > 0 ? 2 * names >= values : values == 0 && echoes == 0; }
};

/// The first few of these rows, up to any gap, which show what the columns hold.
std::span<const Row> leadingRows(std::span<const Row> rows);

/// Weighs the first of some rows that are not empty against the rest.
HeaderEvidence weighHeader(std::span<const Row> rows);

} // namespace querent::files
