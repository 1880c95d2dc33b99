#pragma once

#include "engine/sources/duckdb/arrow.h"
#include "engine/sources/results.h"

#include <condition_variable>
#include <deque>
#include <future>
#include <mutex>

namespace querent::duck {

/// Runs a statement, in a database of its own, over batches as they come from another. None is copied, and
/// only a few are held.
class BatchPipe {
public:
    /// The statement reads the view `piped` once. Its columns are f0, f1 and so on, and are not nested.
    BatchPipe(const ArrowSchema& schema, const QString& sql, const std::stop_token& stop);
    Q_DISABLE_COPY_MOVE(BatchPipe)
    ~BatchPipe();

    /// Waits for room. It fails once the statement has.
    Status add(const Batch& batch);
    /// Ends the rows, and waits for the statement.
    Status finish();

private:
    Status run(const QString& sql, const std::stop_token& stop);
    void close();
    /// Nothing after the last.
    std::optional<Batch> take();
    void describe(ArrowSchema& schema);

    std::vector<std::string> m_formats;
    std::vector<std::string> m_names;
    /// DuckDB asks for the schema more than once.
    std::deque<ArrowSchema> m_fields;
    std::deque<std::vector<ArrowSchema*>> m_fieldLists;

    std::mutex m_mutex;
    std::condition_variable m_changed;
    std::deque<Batch> m_waiting;
    bool m_closed = false;
    std::shared_future<Status> m_outcome;
};

} // namespace querent::duck
