#pragma once

#include "engine/core/result.h"
#include "engine/core/result_table.h"
#include "engine/sources/schema.h"
#include "engine/sql/dialect.h"
#include "engine/sql/tree.h"
#include "engine/sql/verdict.h"

#include <chrono>
#include <stop_token>

namespace querent {

struct QueryLimits {
    std::size_t maxRows = 10'000;
    std::chrono::milliseconds timeout = std::chrono::seconds(60);
};

/// Read-only data that speaks SQL. Any thread may call any function, several at once.
/// Every dialect has the aggregates median(x), corr(x, y) and stddev_samp(x).
class Source {
public:
    virtual ~Source() = default;

    virtual sql::Dialect dialect() const = 0;
    virtual const std::vector<TableSchema>& tables() const = 0;

    /// A sentence for each table or view that is there but cannot be read.
    virtual QStringList leftOut() const { return {}; }

    /// The guard. Nothing is run.
    virtual sql::Verdict check(const QString& sql) const = 0;

    /// The statement as a tree, for describing it; empty where the parser cannot give one.
    virtual std::optional<sql::Select> parse(const QString& sql) const = 0;

    /// Runs a statement that check() allowed, or that Querent wrote itself.
    virtual Result<ResultTable> run(const QString& sql, const QueryLimits& limits,
                                    const std::stop_token& stop) const = 0;
};

} // namespace querent
