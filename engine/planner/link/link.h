#pragma once

#include "engine/planner/link/lexicon.h"

namespace querent::planner {

/// Links words to everything but stored values: cues, numbers, dates, names and the glossary.
Lattice linkWords(const Lexicon& lexicon, const QString& text, QDate today);

/// Adds the stored values, and settles what each phrase costs now that all are known.
std::vector<ValueMatch> linkStoredValues(const Lexicon& lexicon, Lattice& lattice);

// The parts of those two, a file each.
void linkCues(const Lexicon& lexicon, Lattice& lattice);
void linkNumbers(Lattice& lattice);
void linkDates(const Lexicon& lexicon, Lattice& lattice);
void linkNames(const Lexicon& lexicon, Lattice& lattice);
std::vector<ValueMatch> linkValues(const Lexicon& lexicon, Lattice& lattice);

/// A whole number at this token, in digits or in words.
std::optional<int> wholeNumberAt(const Lattice& lattice, int at);

/// Calls `use` with the beginning, end and entry of each run of words that the table holds, plural or not.
template <typename Entry, typename Use>
void forEachEntry(const Lattice& lattice, const QHash<QString, Entry>& table, const Use& use)
{
    for (const Run& run : lattice.runs) {
        auto found = table.find(run.words);
        if (found == table.end())
            found = table.find(run.singular);
        if (found != table.end())
            use(run.begin, run.end, *found);
    }
}

} // namespace querent::planner
