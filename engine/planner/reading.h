#pragma once

#include "engine/planner/link/paths.h"
#include "engine/planner/resolve/resolution.h"
#include "engine/planner/write/lower.h"

namespace querent::planner {

/// One path through a question, carried as far as it goes.
struct Reading {
    Path path;
    double cost = 0;
    /// The part of the cost that comes from guesses: loose words, assumptions, and likelier paths that
    /// failed.
    double doubt = 0;
    /// The part that comes from adding up whole rows where a finer measure would be better. It is no guess.
    double coarseness = 0;
    QStringList notes;
    std::optional<Obstacle> obstacle;
    Plan plan;
    QString sql;
    std::vector<ColumnId> columnsUsed;
    std::vector<int> joinsUsed;
    bool rowsShared = false;
};

/// The readings that make sense, likeliest first, down to those too unlikely to offer.
std::vector<Reading> readingsOf(const Lexicon& lexicon, const std::vector<Path>& paths, const Plan* previous);

} // namespace querent::planner
