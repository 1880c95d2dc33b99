#pragma once

#include "engine/planner/link/paths.h"
#include "engine/planner/resolve/resolution.h"
#include "engine/planner/write/lower.h"

namespace querent::planner {

/// The parts of a reading's cost that are not in its words.
struct Costs {
    /// How much dearer its path is than the likeliest.
    double detour = 0;
    double grammar = 0;
    double assumptions = 0;
    double joins = 0;
    /// For adding up whole rows where a finer measure would be better.
    double coarseness = 0;
};

/// One path through a question, carried as far as it goes.
struct Reading {
    Path path;
    double cost = 0;
    Costs costs;
    /// Log-odds against the other readings of the question, from its cost and from how far it is trusted.
    double standing = 0;
    /// It sets aside a column that the question spells out.
    bool dropsName = false;
    bool followsUp = false;
    /// It starts afresh, with no conditions, where the last question had some.
    bool dropsConditions = false;
    QStringList notes;
    std::optional<Obstacle> obstacle;
    Plan plan;
    QString sql;
    std::vector<ColumnId> columnsUsed;
    std::vector<int> joinsUsed;
    bool rowsShared = false;
};

/// The readings that make sense, likeliest first, down to those too unlikely to offer.
std::vector<Reading> readingsOf(const Lexicon& lexicon, const std::vector<Path>& paths,
                                const Earlier& earlier);

} // namespace querent::planner
