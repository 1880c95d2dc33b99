#pragma once

#include "engine/planner/term.h"

#include <QStringList>

namespace querent::planner {

struct Order {
    Term term;
    bool descending = false;
};

/// "The 5 genres with the most tracks".
struct Ranking {
    /// Empty where the question leaves it to be understood.
    std::optional<Term> subject;
    std::optional<Term> key;
    bool descending = true;
    /// Without a count, "the best" is one and "the best genres" a few.
    std::optional<int> count;
    bool plural = false;
    /// "The second highest" skips one.
    int skip = 0;
    /// "The biggest single payment" is not added to others.
    bool ofOneRow = false;
    /// "The best and the worst".
    bool bothEnds = false;
};

enum class Analysis {
    None,
    Trend,
    Share,
    Change,
    Running,
    Moving,
    Rank,
    Correlation,
    Relation,
    Distribution,
    Why
};

/// What a question says, before anything is assumed. A follow-up edits this.
struct Draft {
    Terms targets;
    Terms groups;
    /// Of several groups, those that "for each" brings in. A share is of each of these.
    Terms wholes;
    Terms conditions;
    /// Tables that the question names without asking for them: "the names of customers".
    std::vector<int> context;
    /// Joins that the question names, by their place in the catalog.
    std::vector<int> via;
    std::optional<Ranking> ranking;
    std::vector<Order> order;
    /// A direction with nothing said to sort by.
    std::optional<bool> descending;
    bool alphabetical = false;
    bool distinct = false;
    /// "Duplicate names" are about the names, and not about the things that bear them.
    bool duplicates = false;
    /// "Show 10 rows", in no order.
    std::optional<int> firstRows;
    /// One figure is wanted, and not a list of values.
    bool asksHowMuch = false;
    /// "Failed deliveries in March", with no word such as "list", asks for their number.
    bool asksHowMany = false;
    /// "The salaries of": each value, and not their average.
    bool wantsValues = false;
    bool asksWho = false;
    bool asksWhich = false;
    /// "Altogether": listed values are added up, not shown apart.
    bool combined = false;
    /// Whether things with no related rows take part in a count.
    std::optional<bool> includeNone;

    Analysis analysis = Analysis::None;
    /// "A against B" puts B along the bottom.
    bool against = false;
    /// "The months in which sales fell": only the rises, or only the falls, are kept.
    std::optional<bool> rose;
    bool percentChange = false;
    /// "How many more in June than in May" takes the second from the first, whichever came earlier.
    bool asksGap = false;
    /// "How many times more".
    bool asksRatio = false;
    bool yearOnYear = false;
    /// The periods in a moving average.
    std::optional<double> span;
    std::optional<ChartType> chart;
    std::optional<bool> stacked;
};

} // namespace querent::planner
