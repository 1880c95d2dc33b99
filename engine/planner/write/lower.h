#pragma once

#include "engine/planner/plan.h"
#include "engine/planner/schema/schema.h"
#include "engine/sql/tree.h"

namespace querent::planner {

/// What writing a plan as a query showed about it.
struct Lowering {
    const Schema& schema;
    /// Some of its tables cannot be joined, or its parts cannot stand in one query.
    bool failed = false;
    std::vector<int> unjoined;
    /// How loosely its tables are related: joins to tables that were not asked about, and detours.
    double looseness = 0;
    /// Two joins that would serve equally well.
    std::vector<int> rivals;
    /// Tables whose rows are counted or added under more than one group.
    std::vector<int> shared;
    std::vector<int> joinsUsed;
    std::vector<ColumnId> columnsUsed;
};

/// The query for a plan. Its columns are those wanted, or else the plan's own.
sql::Select lower(Lowering& lowering, const Plan& plan, const Terms& wanted = {});

} // namespace querent::planner
