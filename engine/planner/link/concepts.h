#pragma once

#include "engine/planner/link/lexicon.h"

namespace querent::planner {

/// A column, or a measure made of columns, that an everyday word may mean.
struct Sense {
    Term term;
    double cost = 0;
    /// The column runs against the word, as a date of birth does against "old".
    bool reversed = false;
};

/// What the source has of a list from concepts.txt or scales.txt, the likeliest first.
std::vector<Sense> findSenses(const Lexicon& lexicon, const QStringList& columns);

/// The likeliest meaning of a word of concepts.txt among tables that lead to a single row of this one.
std::optional<Term> measureFor(const Lexicon& lexicon, const QString& word, int table);

} // namespace querent::planner
