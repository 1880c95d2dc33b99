#pragma once

#include "engine/planner/plan.h"
#include "engine/planner/schema/schema.h"

namespace querent::planner {

/// As it reads in a sentence: "average unit price", "genre".
QString describe(const Schema& schema, const Term& term);

/// With columns as the source spells them, for saying which one was taken.
QString describeExactly(const Schema& schema, const Term& term);

/// "Invoice lines".
QString describeRows(const Schema& schema, int table);

/// As it ends a sentence: "in 2024", "where age is over 30".
QString describeCondition(const Schema& schema, const Term& condition);
QString describeConditions(const Schema& schema, const Terms& conditions);

/// As the name of a group: "Q1 2024", "not Member".
QString describeCase(const Schema& schema, const Term& condition);

} // namespace querent::planner
