#pragma once

#include "engine/import/open_source.h"

namespace querent::files {

/// A stretch of the import's progress bar, and the means to cancel.
class Job {
public:
    Job() = default;
    Job(Progress progress, std::stop_token stop) : m_progress(std::move(progress)), m_stop(std::move(stop)) {}

    /// The part of this job between two fractions of it, under a new name if one is given.
    Job part(double from, double to, const QString& step = {}) const;
    Job stoppedBy(std::stop_token stop) const;
    void report(double fraction) const;

    const std::stop_token& stop() const { return m_stop; }
    bool cancelled() const { return m_stop.stop_requested(); }

    /// Does tasks 0 to count - 1 on the cores that are idle, starting them in order, until one fails or the
    /// job is cancelled.
    Status inParallel(std::size_t count, const std::function<Status(std::size_t)>& task) const;
    /// The same for the blocks of a table, giving `task` many neighbours at once, from `first` up to `end`.
    /// They mostly have one dictionary, so what is worked out for its texts serves them all.
    Status inShares(std::size_t blocks,
                    const std::function<void(std::size_t first, std::size_t end)>& task) const;

private:
    Progress m_progress;
    std::stop_token m_stop;
    QString m_step;
    double m_from = 0;
    double m_to = 1;
};

std::size_t coreCount();

} // namespace querent::files
