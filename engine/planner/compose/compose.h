#pragma once

#include "engine/planner/compose/sentence.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {

/// Words that weigh one side against another, and those of them that ask for the lesser.
inline const Cues weighing{Cue::Greater, Cue::Less, Cue::High, Cue::Low, Cue::Most, Cue::Least};
inline const Cues downwards{Cue::Less, Cue::Low, Cue::Least};

/// Runs the passes below in order. The sentence is rejected unless every phrase finds a part to play.
void compose(Sentence& sentence);

/// Pronouns and other words that lean on the question before.
void readBackReferences(Sentence& sentence);
/// Question words, chart names and other asides.
void readFraming(Sentence& sentence);
/// In a table with a column for each year, "in 2020" picks the column.
void readYearColumns(Sentence& sentence);
/// Compounds, and nouns that play another part than usual.
void readNouns(Sentence& sentence);
/// "By age, in bands of 10".
void readBandWidth(Sentence& sentence);
/// Parts of dates, arithmetic and units.
void readFormulas(Sentence& sentence);
/// Stored values and periods, with the columns named beside them.
void readValues(Sentence& sentence);
/// "Who first ordered in 2024" is about the date of each one's first order.
void readFirstEvents(Sentence& sentence);
/// "The months in which sales fell", "which shops grew".
void readDirection(Sentence& sentence);
/// Questions that weigh two sets of rows against each other.
void readContrasts(Sentence& sentence);
/// "How many more women than men", where each is a column.
void readGap(Sentence& sentence);
/// "How many were late, as a percentage" asks what percentage were.
void readClosingShare(Sentence& sentence);
void readAggregates(Sentence& sentence);
/// "Paid on the same day as the invoice date", "where the price differs from the list price".
void readLikenesses(Sentence& sentence);
/// "Duplicate emails".
void readDuplicates(Sentence& sentence);
/// "The top 10% of orders by value".
void readTopShare(Sentence& sentence);
void readComparisons(Sentence& sentence);
/// "Room 107", "two beds", "the fifth grade".
void readEqualities(Sentence& sentence);
/// Text matches, missing values and flags.
void readMatches(Sentence& sentence);
/// Not, or, both, and things with or without related rows.
void readLogic(Sentence& sentence);
/// "By age: under 30, 30 to 49 and 50 or more".
void readListedBands(Sentence& sentence);
void readShares(Sentence& sentence);
void readOrder(Sentence& sentence);
void readRanking(Sentence& sentence);
/// Changes, running totals, relations, distributions and "why".
void readAnalysis(Sentence& sentence);
void readGroups(Sentence& sentence);
/// What is left is what is asked for, and the conditions on it.
void readTargets(Sentence& sentence);
/// What "how much" and "who" ask for, where no noun says.
void readQuestionKind(Sentence& sentence);

/// "The difference between pay and tax", of two measures or of two totals.
void joinDifferenceAt(Sentence& sentence, int at);
/// Two values of one column, or two periods, as one condition; `op` says how the question joined them.
std::optional<Term> united(const Term& left, const Term& right, Op op);
/// "The average price of Rock tracks": what a comparison is made with. `last` is moved past it.
std::optional<Term> readBenchmark(const Sentence& sentence, int& last);
/// How many of the thing there are: rows, distinct values, or the measure itself where it is a count.
std::optional<Term> countOf(const Schema& schema, const Phrase& thing);
/// The rows that have some of it, where not all do: "with a discount", "with an email".
std::optional<Term> presenceOf(const Schema& schema, const Term& column);
/// The share of rows that meet a condition, named for it: "churn rate".
Term rateOf(const Schema& schema, const Term& condition);

/// What a number in the given unit comes to in the measure's own; empty where they cannot be compared.
std::optional<double> unitRatio(Sentence& sentence, const Term& unit, const Term& measure);

} // namespace querent::planner
