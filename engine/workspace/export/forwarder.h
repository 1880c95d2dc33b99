#pragma once

#include <condition_variable>
#include <mutex>
#include <thread>

namespace querent {

class Workspace;

/// Empties the outbox on a thread of its own, which starts with the first trace that waits.
class Forwarder {
public:
    explicit Forwarder(Workspace& workspace) : m_workspace(workspace) {}

    void wake();

private:
    void forward(const std::stop_token& stop);

    Workspace& m_workspace;
    std::mutex m_mutex;
    std::condition_variable_any m_changed;
    bool m_hasWork = false;
    std::jthread m_thread;
};

} // namespace querent
