#include "engine/import/job.h"

#include "engine/sources/results.h"

#include <QThread>

#include <atomic>
#include <cmath>
#include <mutex>
#include <thread>

namespace querent::files {
namespace {

/// Tasks share out work in their turn, which only pays while a core is idle.
std::atomic<int>& spareCores()
{
    static std::atomic<int> spare = static_cast<int>(coreCount()) - 1;
    return spare;
}

bool takeSpareCore()
{
    int spare = spareCores();
    while (spare > 0 && !spareCores().compare_exchange_weak(spare, spare - 1)) {
    }
    return spare > 0;
}

} // namespace

std::size_t coreCount()
{
    static const std::size_t count = QThread::idealThreadCount();
    return count;
}

Job Job::part(double from, double to, const QString& step) const
{
    Job job = *this;
    job.m_from = std::lerp(m_from, m_to, from);
    job.m_to = std::lerp(m_from, m_to, to);
    if (!step.isEmpty())
        job.m_step = step;
    return job;
}

Job Job::stoppedBy(std::stop_token stop) const
{
    Job job = *this;
    job.m_stop = std::move(stop);
    return job;
}

void Job::report(double fraction) const
{
    if (m_progress)
        m_progress(m_step, std::lerp(m_from, m_to, fraction));
}

Status Job::inShares(std::size_t blocks, const std::function<void(std::size_t, std::size_t)>& task) const
{
    const std::size_t share = std::min<std::size_t>(blocks / (2 * coreCount()) + 1, 512);
    return inParallel((blocks + share - 1) / share, [&](std::size_t index) -> Status {
        task(index * share, std::min(blocks, (index + 1) * share));
        return cancelled() ? Status(cancelledError()) : Done();
    });
}

Status Job::inParallel(std::size_t count, const std::function<Status(std::size_t)>& task) const
{
    std::atomic<std::size_t> next = 0;
    std::mutex mutex;
    Status outcome = Done();
    const auto perform = [&](std::size_t index) {
        if (Status status = cancelled() ? cancelledError() : task(index); !status) {
            next = count;
            const std::scoped_lock lock(mutex);
            outcome = std::move(status);
        }
    };
    const auto help = [&] {
        for (std::size_t index = next++; index < count; index = next++)
            perform(index);
        ++spareCores();
    };
    report(0);
    std::vector<std::jthread> helpers;
    for (std::size_t index = next++; index < count; index = next++) {
        while (next < count && helpers.size() + 1 < count && takeSpareCore())
            helpers.emplace_back(help);
        if (index > 0)
            report(static_cast<double>(index) / static_cast<double>(count));
        perform(index);
    }
    // While this thread waits, the last tasks may share out their own work.
    const int lent = helpers.empty() ? 0 : 1;
    spareCores() += lent;
    helpers.clear();
    spareCores() -= lent;
    return outcome;
}

} // namespace querent::files
