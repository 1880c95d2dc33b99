#pragma once

#include "engine/core/result.h"
#include "engine/core/result_table.h"
#include "engine/sources/schema.h"
#include "engine/sql/dialect.h"
#include "engine/sql/tree.h"
#include "engine/sql/verdict.h"

#include <chrono>
#include <functional>
#include <stop_token>

namespace querent {

struct QueryLimits {
    std::size_t maxRows = 10'000;
    std::chrono::milliseconds timeout = std::chrono::seconds(60);
};

/// Takes the next rows of a result. A failure ends the query, and is passed on.
using BatchReader = std::function<Status(ResultTable batch)>;

class RowSink;

/// Read-only data that speaks SQL. Any thread may call any function, several at once.
class Source {
public:
    virtual ~Source() = default;

    virtual sql::Dialect dialect() const = 0;
    virtual const std::vector<TableSchema>& tables() const = 0;

    /// A sentence for each table or view that is there but cannot be read.
    virtual QStringList leftOut() const { return {}; }

    /// The guard. Nothing is run, but a server is asked to parse the statement. A stop makes it invalid.
    virtual sql::Verdict check(const QString& sql, const std::stop_token& stop = {}) const = 0;

    /// The statement as a tree, for describing it; empty where the parser cannot give one.
    virtual std::optional<sql::Select> parse(const QString& sql) const = 0;

    /// Runs a statement that check() allowed, or that Querent wrote itself.
    Result<ResultTable> run(const QString& sql, const QueryLimits& limits, const std::stop_token& stop) const;

    /// Like run(), with no limit on rows or time, and without holding the rows: `read` gets them a few
    /// thousand at a time, on this thread. It is called at least once, so an empty result still has its
    /// columns. A column's type fits the batch: in SQLite, and for very large integers, it may vary.
    Status stream(const QString& sql, const BatchReader& read, const std::stop_token& stop) const;

    /// How the engine would run a statement that check() allowed, as lines for a fixed-width font.
    virtual Result<QString> explain(const QString& sql, const std::stop_token& stop) const;

    /// Whether tables or rows have changed on a server since it was opened. Files never say so.
    virtual bool hasChanged(const std::stop_token& = {}) const { return false; }

    /// What run() and stream() rest on.
    virtual Status fetch(const QString& sql, RowSink& rows, const std::stop_token& stop) const = 0;
};

} // namespace querent
