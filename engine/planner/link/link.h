#pragma once

#include "engine/planner/link/lexicon.h"

namespace querent::planner {

/// Links words to everything but stored values: cues, numbers, dates, names and the glossary.
Lattice linkWords(const Lexicon& lexicon, const QString& text, QDate today);

/// Adds the stored values, and settles what each phrase costs now that all are known.
std::vector<ValueMatch> linkStoredValues(const Lexicon& lexicon, Lattice& lattice);

// The parts of those two, in order and a file each.
void mendSpelling(const Lexicon& lexicon, Lattice& lattice);
void linkCues(const Lexicon& lexicon, Lattice& lattice);
/// Cues that depend on the words around them.
void linkIdioms(Lattice& lattice);
void linkNumbers(Lattice& lattice);
/// "In ten-year bands".
void linkBandWidths(Lattice& lattice);
void linkDates(const Lexicon& lexicon, Lattice& lattice);
/// Tables, columns and categories' values, by their own words.
void linkNames(const Lexicon& lexicon, Lattice& lattice);
/// A word that only one column has in its name, where it is too little of that name to be linked as it.
void linkFragments(const Schema& schema, Lattice& lattice);
/// Words whose first letters are run together in a name: "annual earnings" in "annearn".
void linkContractions(const Schema& schema, Lattice& lattice);
/// The values of a coded column, where its heading explains them.
void linkLegends(const Schema& schema, Lattice& lattice);
/// Everyday words and adjectives, by the vocabulary.
void linkConcepts(const Lexicon& lexicon, Lattice& lattice);
/// "Transactions" or "people", for a table that is called something else.
void linkRowWords(const Schema& schema, Lattice& lattice);
/// What a date's or a figure's name implies about when things happened.
void linkEvents(const Lexicon& lexicon, Lattice& lattice);
/// What follows from rows that have a start and an end, or a deadline.
void linkSpans(const Schema& schema, Lattice& lattice);
void linkGlossary(const Lexicon& lexicon, Lattice& lattice);
/// Meanings that follow from those already linked.
void linkImplied(const Lexicon& lexicon, Lattice& lattice);
/// The part of that for a word that names rows: "fines" may be their amount.
void linkImpliedByRows(const Lexicon& lexicon, Lattice& lattice, Phrase phrase);
/// "Who", and customers who come back.
void linkParties(const Lexicon& lexicon, Lattice& lattice);
/// Tests that were not passed, and the reasons for an outcome.
void linkOutcomes(const Lexicon& lexicon, Lattice& lattice);
/// "On an average day" is "on average, per day".
void linkTypical(Lattice& lattice);
void linkPeriodIdioms(const Schema& schema, Lattice& lattice);
/// Words that are only a part of some stored values.
void linkValueWords(const Lexicon& lexicon, Lattice& lattice);
/// A word such as "spend" yields to one that says what was spent on.
void weighAmounts(const Schema& schema, Lattice& lattice);
/// Names that are said only in part: "planned and actual hours", "by how they paid".
void linkEllipses(const Lexicon& lexicon, Lattice& lattice);
/// A word of a lone file's name may mean one of its figures, and not its rows.
void weighFileName(const Schema& schema, Lattice& lattice);
/// Where names compete for the same words, makes the less likely dearer.
void weighNames(const Schema& schema, Lattice& lattice);
std::vector<ValueMatch> linkValues(const Lexicon& lexicon, Lattice& lattice);
/// Nouns that are no name and no value, by what the columns hold and by where the nouns stand.
void linkUnknownNouns(const Schema& schema, Lattice& lattice);
bool namesWeekdays(const Column& column);
/// Where sibling columns or values answer to the same words, makes the less likely dearer.
void weighRivals(const Lexicon& lexicon, Lattice& lattice);
/// Parts of the day, and times of the clock where the data has only a column of hours.
void linkHours(const Schema& schema, Lattice& lattice);
/// Words for all the rows but those just named.
void linkOtherSide(Lattice& lattice);
/// Makes a cue dearer, or drops it, where its words are likelier to mean something in the data.
void weighCues(const Schema& schema, Lattice& lattice);
/// A formula in brackets, or examples of the groups that are wanted.
void linkExplanations(Lattice& lattice);
/// Words that only say how to set the answer out.
void linkLayout(Lattice& lattice);
/// Words that only say that no row is left out.
void linkInclusions(const Schema& schema, Lattice& lattice);
/// Words that are filler elsewhere, but here ask for what the planner cannot do.
void linkUnsupported(const Schema& schema, Lattice& lattice);
void linkRemarks(Lattice& lattice);

/// Last resorts for words that mean nothing, by where they stand.
void linkGuesses(const Schema& schema, Lattice& lattice, const std::vector<int>& unknown);

/// Whether a table's name or columns have one of the clues, and none of those marked with a minus.
bool showsEvidence(const Schema& schema, int table, const QStringList& evidence);

/// Adds a phrase that names something, with what its grammar shows.
void addName(const Schema& schema, Lattice& lattice, Phrase phrase);
/// The same, with a note that tells the user how the words were read.
void addAssumedName(const Schema& schema, Lattice& lattice, Phrase phrase);

/// Whether the word names a thing that several rows of the table can belong to.
bool namesGroupOfRows(const Schema& schema, const Lattice& lattice, int at, int table);

/// "Spend" is a verb only where someone can do it.
bool lacksSubject(const Lattice& lattice, int at);

/// Whether "the" at this token means all together: "what is the average across the regions".
bool spansAll(const Lattice& lattice, int at);

/// Where a later sentence says what to show: "Return the name and the total."
std::optional<int> closingRequest(const Lattice& lattice);

/// A whole number at this token, in digits or in words.
std::optional<int> wholeNumberAt(const Lattice& lattice, int at);

template <typename Entry>
struct Mention {
    int begin = 0;
    int end = 0;
    const Entry& entry;
};

/// Each run of words that the table holds, plural or not.
template <typename Entry>
std::vector<Mention<Entry>> mentionsOf(const Lattice& lattice, const QHash<QString, Entry>& table)
{
    std::vector<Mention<Entry>> mentions;
    for (const Run& run : lattice.runs) {
        auto found = table.find(run.words);
        if (found == table.end())
            found = table.find(run.singular);
        if (found != table.end())
            mentions.push_back({run.begin, run.end, *found});
    }
    return mentions;
}

} // namespace querent::planner
