#pragma once

#include "engine/planner/link/phrase.h"
#include "engine/writer/schema_search.h"

namespace querent::writer {

using planner::Cue;

/// A run of a question's words, with what the planner takes it for even where it cannot plan the whole.
struct Mention {
    /// As typed.
    QString words;
    planner::Cues cues;
    /// The likeliest first, then its rivals.
    planner::Terms meanings;
    /// The meaning is no guess, and the words are not just as likely to be grammar.
    bool certain = false;
    /// The words are a name as it is spelled.
    bool exact = false;
    /// The planner had to assume something, such as the days of "last month".
    bool assumed = false;
    /// Capitalised or quoted, as a name would be.
    bool marked = false;

    bool is(const planner::Cues& any) const { return cues.meets(any); }
    /// Its likeliest meaning is a term of this kind.
    bool is(planner::Kind kind) const { return cues.empty() && !meanings.empty() && meanings[0].is(kind); }
};

/// A stored value that some words of the question may stand for.
struct NamedValue {
    QString words;
    ColumnId column;
    Value value;
    bool certain = false;
};

/// What a question says: the ground for a prompt's hints, and what a model's SQL is held to.
struct Mentions {
    QString question;
    /// In the question's order, without articles and the like.
    std::vector<Mention> all;
    std::vector<NamedValue> values;

    bool has(const planner::Cues& any) const;
    /// The mention so many places on from this one; an empty one beyond either end.
    const Mention& beside(const Mention& mention, int offset) const;
    /// The tables that it surely names, outright or by their columns and values.
    std::vector<int> tables() const;
    std::optional<ChartType> wantedChart() const;
    bool asksWhy() const;
    /// It asks what is lacking, or whether there is any.
    bool mayFindNothing() const;
};

Mentions mentionsIn(const Grounds& grounds, const LinkedQuestion& question);

} // namespace querent::writer
