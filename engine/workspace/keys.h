#pragma once

#include "engine/pipeline/keys.h"
#include "engine/workspace/traces.h"

namespace querent {

namespace sql {
constexpr auto keysOf(Dialect)
{
    return std::array{"duckdb", "sqlite", "postgresql", "mysql", "trino"};
}
} // namespace sql

constexpr auto keysOf(Channel)
{
    return std::array{"studio", "command_line", "http", "mcp", "evaluation"};
}

constexpr auto keysOf(Rating)
{
    return std::array{"", "up", "down"};
}

constexpr auto keysOf(TraceFilter::Mark)
{
    return std::array{"any", "up", "down", "unrated", "verified", "to-review"};
}

} // namespace querent
