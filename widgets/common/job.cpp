#include "widgets/common/job.h"

namespace querent {

Job::Job(Order order)
{
    // Abandoned work that is slow to stop must not hold up the newest.
    m_pool.setMaxThreadCount(order == Order::OneByOne ? 1 : 4);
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
    return {m_stop.get_token(), report};
}

void releaseElsewhere(std::shared_ptr<const void> held)
{
    QThreadPool::globalInstance()->start([held = std::move(held)]() mutable { held.reset(); });
}

} // namespace querent
