#pragma once

#include <QObject>
#include <QThreadPool>
#include <QTimer>

#include <functional>
#include <stop_token>

namespace querent {

/// Work off the UI thread, of which only the newest is heard. Destroying it stops the work and waits for it.
class Job : public QObject {
public:
    /// What the work holds while it runs.
    struct Run {
        std::stop_token stop;
        /// Calls a function on the UI thread, unless newer work has started by then.
        std::function<void(std::function<void()>)> report;
        /// The same for progress, which may come faster than the window can be painted. All but the latest in
        /// each tenth of a second are dropped.
        std::function<void(std::function<void()>)> reportProgress;
    };

    /// Work that stores something must not overtake the work before it.
    enum class Order { Any, OneByOne };

    Job() : Job(Order::Any) {}
    explicit Job(Order order);
    ~Job() override;

    /// Calls `work(run)` on another thread, then `done` with its result on this one.
    template <typename Work, typename Done>
    void start(Work work, Done done)
    {
        m_pool.start([this, run = begin(), work = std::move(work), done = std::move(done)] {
            run.report([this, done, result = work(run)] {
                m_running = false;
                m_progress = nullptr;
                done(result);
            });
        });
    }

    /// Asks the work to stop. Its result still arrives.
    void stop() { m_stop.request_stop(); }
    /// Asks the work to stop, and hears no more of it.
    void abandon();

    bool running() const { return m_running; }
    bool stopped() const { return m_stop.stop_requested(); }

private:
    Run begin();
    void showProgress();

    QThreadPool m_pool;
    std::stop_source m_stop;
    int m_newest = 0;
    bool m_running = false;
    /// It waits for the pause to end.
    std::function<void()> m_progress;
    QTimer m_pause;
};

/// Lets go of something on another thread, because closing a source or freeing a large result takes time.
void releaseElsewhere(std::shared_ptr<const void> held);

/// A handle to the same thing that any thread may drop, as the last copy to go lets go of it elsewhere.
template <typename Thing>
std::shared_ptr<const Thing> releasedElsewhere(const std::shared_ptr<const Thing>& thing)
{
    return {thing.get(), [held = thing](const Thing*) mutable { releaseElsewhere(std::move(held)); }};
}

} // namespace querent
