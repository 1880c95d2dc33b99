#pragma once

#include "engine/planner/draft.h"

namespace querent::planner {

/// A query with nothing left to assume.
struct Plan {
    /// In a listing, the columns; in a summary, the aggregates.
    Terms outputs;
    /// Those outputs that are only for the table: the average, where a total was a guess.
    Terms asides;
    /// Shown before the outputs.
    Terms groups;
    /// Grouped by and not shown, so that things with the same name stay apart.
    Terms hiddenGroups;
    /// On rows. A Rows term asks that related rows exist.
    Terms filters;
    /// On groups, after windows have been computed.
    Terms groupFilters;
    /// Joins that must be used where there is a choice.
    std::vector<int> via;
    /// Every row of this table makes a group, even with nothing to count.
    int keepAllOf = -1;
    bool distinct = false;

    std::vector<Order> order;
    std::optional<int> limit;
    int skip = 0;
    /// The limit applies within each of these groups.
    Terms limitPer;
    /// The order was asked for, and not just chosen to be tidy.
    bool ordered = false;

    /// For "why": the outputs are computed by each of these in turn, and the most telling split is kept.
    Terms splits;
    ResultMeaning::Shape shape = ResultMeaning::Shape::Listing;
    /// The things that the conditions describe, where the question left them to be understood.
    std::optional<Term> subject;
    Draft draft;

    void replaceFigure(const Term& figure, const Term& with)
    {
        const auto replace = [&](Term& term) {
            rewrite(term, [&](Term& part) { part = part == figure ? with : part; });
        };
        std::ranges::for_each(outputs, replace);
        std::ranges::for_each(groupFilters, replace);
        for (Order& key : order)
            replace(key.term);
    }

    bool isSummary() const
    {
        return !groups.empty() || !hiddenGroups.empty() || std::ranges::any_of(outputs, isAggregated);
    }
    Terms columns() const { return groups + outputs; }
    Terms allTerms() const { return outputs + groups + hiddenGroups + filters + groupFilters + splits; }
};

} // namespace querent::planner
