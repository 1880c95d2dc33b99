#include "engine/sources/watchdog.h"

#include "engine/sources/results.h"

#include <condition_variable>

namespace querent {
namespace {

void sleepUnless(const std::stop_token& woken, std::chrono::milliseconds time)
{
    std::mutex mutex;
    std::unique_lock lock(mutex);
    std::condition_variable_any().wait_for(lock, woken, time, [] { return false; });
}

} // namespace

Watchdog::Watchdog(std::chrono::milliseconds timeout, std::stop_token stop, std::chrono::milliseconds pause,
                   std::function<void()> interrupt)
    : m_timeout(timeout), m_stop(std::move(stop))
{
    if (!m_stop.stop_possible() && timeout >= noLimits.timeout)
        return;
    m_thread = std::jthread([this, pause, interrupt = std::move(interrupt)](const std::stop_token& finished) {
        awaitReason(finished);
        while (!finished.stop_requested()) {
            interrupt();
            sleepUnless(finished, pause);
        }
    });
}

std::optional<Error> Watchdog::reason() const
{
    if (m_stop.stop_requested())
        return cancelledError();
    return m_timedOut ? std::optional(timedOutError(m_timeout)) : std::nullopt;
}

void Watchdog::awaitReason(const std::stop_token& finished)
{
    std::stop_source woken;
    const auto wake = [&] { woken.request_stop(); };
    const std::stop_callback whenFinished(finished, wake);
    const std::stop_callback whenStopped(m_stop, wake);
    sleepUnless(woken.get_token(), m_timeout);
    m_timedOut = !woken.stop_requested();
}

} // namespace querent
