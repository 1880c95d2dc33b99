#pragma once

#include "engine/core/enum_keys.h"
#include "engine/pipeline/answer.h"

#include <array>

/// Stored traces hold these keys, so none may change.
namespace querent {

constexpr auto keysOf(Answer::Status)
{
    return std::array{"answered", "clarify", "declined", "blocked", "failed"};
}

constexpr auto keysOf(Answer::Writer)
{
    return std::array{"", "planner", "model", "user", "verified"};
}

constexpr auto keysOf(Node)
{
    return std::array{"parse",   "unique_nouns", "generate",       "validate",
                      "execute", "choose_chart", "format_results", "format_chart_data"};
}

constexpr auto keysOf(Span::State)
{
    return std::array{"running", "done", "failed", "cancelled"};
}

constexpr auto keysOf(TraceField::Holds)
{
    return std::array{"cells", "sql", "names"};
}

constexpr auto keysOf(ModelCallRecord::Purpose)
{
    return std::array{"sql", "prose"};
}

constexpr auto keysOf(Attempt::Outcome)
{
    return std::array{"ran", "blocked", "invalid", "doubted", "failed", "empty"};
}

} // namespace querent
