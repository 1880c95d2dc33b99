#pragma once

#include "engine/planner/compose/sentence.h"

namespace querent::planner {

struct Bound {
    Op op = Op::Equal;
    Term value;
};

/// A comparison while its parts are being found: the places it covers, its bounds, and what they bound.
struct Comparison {
    int first = 0;
    int last = 0;
    std::vector<Bound> bounds;
    std::optional<Term> subject;
    std::optional<Term> unit;

    const Term& value() const { return bounds.front().value; }
    /// The average, in "twice the average".
    const Term& benchmark() const { return value().is(Kind::Arithmetic) ? value().args[0] : value(); }
    bool isMoney() const
    {
        return (value().unit && value().unit->kind == Unit::Kind::Money) || (unit && unit->label == u"money");
    }
};

/// Gives a subject to a comparison that has none beside it, if the bounds or the data suggest one.
void assumeSubject(Sentence& sentence, Comparison& comparison);

/// Finds what the bounds at these places are bounds of, folds them into a condition, and gives its place.
int foldComparison(Sentence& sentence, int first, int last, std::vector<Bound> bounds,
                   std::optional<Term> subject = {});

} // namespace querent::planner
