#pragma once

#include "engine/eval/cases.h"

namespace querent::eval {

/// Results are compared whole, up to this size.
constexpr std::size_t mostComparedRows = 200'000;

/// What a case's gold comes to on the data as it is now.
struct Gold {
    std::vector<ResultTable> accepted;
    /// For each accepted result, the tables that its SQL reads. Empty where the case has no SQL.
    std::vector<QStringList> neededTables;
};

/// Gold SQL passes the guard like any other, since a golden set may come from anyone.
Result<Gold> runGold(const Case& golden, const Source& source, std::chrono::milliseconds timeout,
                     const std::stop_token& stop);

} // namespace querent::eval
