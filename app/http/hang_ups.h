#pragma once

#include <functional>
#include <list>
#include <memory>
#include <mutex>
#include <thread>

namespace querent::http {

/// Cancels the work for callers that are gone.
class HangUps {
public:
    HangUps();

    /// The source is stopped if `isGone` comes true while it is held. `isGone` is not called after that.
    std::shared_ptr<std::stop_source> watch(std::function<bool()> isGone);

private:
    struct Caller {
        std::function<bool()> isGone;
        std::stop_source work;
    };

    std::mutex m_mutex;
    std::list<Caller> m_callers;
    std::jthread m_watcher;
};

} // namespace querent::http
