#pragma once

#include "engine/planner/compose/compose.h"

/// The parts of readAggregates.
namespace querent::planner {

void readCount(Sentence& sentence, int cue);
/// A total, an average, a highest value and the like.
void readStatistic(Sentence& sentence, int cue, Op op);
/// "Churn rate", "rate of returns".
void readRates(Sentence& sentence);
/// "Ratio of profit to sales", "cost per click".
void readRatios(Sentence& sentence);

/// The noun that a cue applies to, past "of", "different" and any words that narrow it.
int operandAfter(const Sentence& sentence, int cue);
/// Puts the result in the operand's place, and removes the cue with the small words that followed it.
void applyCue(Sentence& sentence, int cue, int operand, Term result);

} // namespace querent::planner
