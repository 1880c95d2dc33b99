#pragma once

#include "engine/planner/link/lexicon.h"
#include "engine/planner/link/paths.h"

namespace querent::planner {

/// Other words for some of a question's tokens.
struct Replacement {
    int begin = 0;
    int end = 0;
    QString words;
    Guess guess = Guess::Synonym;
    double cost = 0;
};

/// The replacements that are made together, in the order of the question.
using Rewording = std::vector<Replacement>;

double costOf(const Rewording& rewording);

/// A few ways to put the question in the source's own words, likeliest first. Where the path has unknown
/// words, it is those that are replaced.
std::vector<Rewording> rewordingsOf(const Lexicon& lexicon, const Lattice& lattice, const Path& path);

/// The reworded question, linked. Each meaning of the new words has a note that names the old.
Lattice linkReworded(const Lexicon& lexicon, const Lattice& lattice, const Rewording& rewording);

} // namespace querent::planner
