#pragma once

#include "engine/core/result.h"

#include <atomic>
#include <chrono>
#include <functional>
#include <optional>
#include <thread>

namespace querent {

/// While it lives, interrupts a query that is cancelled or runs out of time.
class Watchdog {
public:
    /// `interrupt` is called on another thread. Engines forget an interrupt that comes just before a query
    /// starts, so it is repeated after each `pause`.
    Watchdog(std::chrono::milliseconds timeout, std::stop_token stop, std::chrono::milliseconds pause,
             std::function<void()> interrupt);

    /// Why the query must end, if it must.
    std::optional<Error> reason() const;

private:
    void awaitReason(const std::stop_token& finished);

    std::chrono::milliseconds m_timeout;
    std::stop_token m_stop;
    std::atomic<bool> m_timedOut = false;
    std::jthread m_thread;
};

} // namespace querent
