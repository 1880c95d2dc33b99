#pragma once

#include "engine/import/layout/sums.h"
#include "engine/import/layout/total_label.h"

namespace querent::files {

/// The evidence on a row that may be a total.
struct TotalCandidate {
    Row row;
    TotalLabel label = TotalLabel::None;
    std::size_t labelColumn = 0;
    /// With the rows that it best adds up.
    Sums::Match match;
    /// Nothing but other candidates follows it.
    bool atFoot = false;
    /// It lacks cells that data has, or its label stands among numbers or dates.
    bool bare = false;
    /// It has a second label of its own, as a record would.
    bool described = false;
    /// The rest of its label names a column or the rows above, as in "Total North".
    bool refers = false;
    /// None of its numbers is below those of the row above.
    bool large = false;

    bool addsUpSeveral() const { return match.addsUp() && match.rows > 1; }
};

/// How the candidates with one kind of label fared.
struct Company {
    std::size_t count = 0;
    std::size_t addingUp = 0;
    std::size_t addingUpSeveral = 0;

    bool mostlyAddsUp() const { return addingUp > 1 && addingUpSeveral > 0 && 2 * addingUp > count; }
};

enum class Ruling { Data, Doubtful, Unbalanced, Certain };

/// `footHasTotal`: a total was already found below the last row of data.
Ruling rule(const TotalCandidate& row, const Company& company, bool tableHasTotals, bool footHasTotal);

} // namespace querent::files
