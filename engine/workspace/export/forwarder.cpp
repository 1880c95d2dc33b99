#include "engine/workspace/export/forwarder.h"

#include "engine/workspace/collectors.h"

namespace querent {

void Forwarder::wake()
{
    const std::scoped_lock lock(m_mutex);
    m_hasWork = true;
    if (!m_thread.joinable())
        m_thread = std::jthread([this](const std::stop_token& stop) { forward(stop); });
    m_changed.notify_one();
}

void Forwarder::forward(const std::stop_token& stop)
{
    using namespace std::chrono_literals;
    // Even after a success there is a pause, in which a busy server's traces gather into a batch.
    constexpr std::chrono::milliseconds shortestPause = 500ms;
    constexpr std::chrono::milliseconds longestPause = 5min;
    std::chrono::milliseconds pause = shortestPause;
    std::unique_lock lock(m_mutex);
    while (m_changed.wait(lock, stop, [this] { return m_hasWork; }) && !stop.stop_requested()) {
        m_hasWork = false;
        lock.unlock();
        const bool sent = bool(sendWaitingTraces(m_workspace, stop));
        lock.lock();
        m_hasWork = m_hasWork || !sent;
        pause = sent ? shortestPause : std::min(pause * 4, longestPause);
        m_changed.wait_for(lock, stop, pause, [] { return false; });
    }
}

} // namespace querent
