#include "widgets/common/job.h"

#include <utility>

namespace querent {

Job::Job(Order order)
{
    // Abandoned work that is slow to stop must not hold up the newest.
    m_pool.setMaxThreadCount(order == Order::OneByOne ? 1 : 4);
    m_pause.setSingleShot(true);
    m_pause.setInterval(std::chrono::milliseconds(100));
    m_pause.callOnTimeout(this, &Job::showProgress);
}

Job::~Job()
{
    abandon();
    m_pool.waitForDone();
}

void Job::abandon()
{
    stop();
    ++m_newest;
    m_running = false;
    m_progress = nullptr;
    m_pause.stop();
}

Job::Run Job::begin()
{
    abandon();
    m_stop = {};
    m_running = true;
    const auto report = [this, number = m_newest](std::function<void()> call) {
        const auto callIfNewest = [this, number, call = std::move(call)] {
            if (number == m_newest)
                call();
        };
        QMetaObject::invokeMethod(this, callIfNewest, Qt::QueuedConnection);
    };
    const auto reportProgress = [this, report](std::function<void()> call) {
        report([this, call = std::move(call)] {
            m_progress = call;
            showProgress();
        });
    };
    return {m_stop.get_token(), report, reportProgress};
}

void Job::showProgress()
{
    if (!m_progress || m_pause.isActive())
        return;
    m_pause.start();
    std::exchange(m_progress, nullptr)();
}

void releaseElsewhere(std::shared_ptr<const void> held)
{
    QThreadPool::globalInstance()->start([held = std::move(held)]() mutable { held.reset(); });
}

} // namespace querent
