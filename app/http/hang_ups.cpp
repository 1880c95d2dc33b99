#include "app/http/hang_ups.h"

#include <condition_variable>

namespace querent::http {

HangUps::HangUps()
    : m_watcher([this](const std::stop_token& ending) {
          constexpr std::chrono::milliseconds interval(200);
          std::condition_variable_any pause;
          std::unique_lock lock(m_mutex);
          while (!pause.wait_for(lock, ending, interval, [&] { return ending.stop_requested(); })) {
              for (Caller& caller : m_callers) {
                  if (caller.isGone())
                      caller.work.request_stop();
              }
          }
      })
{
}

std::shared_ptr<std::stop_source> HangUps::watch(std::function<bool()> isGone)
{
    const std::scoped_lock lock(m_mutex);
    const auto caller = m_callers.insert(m_callers.end(), {std::move(isGone), {}});
    return {&caller->work, [this, caller](std::stop_source*) {
                const std::scoped_lock leaving(m_mutex);
                m_callers.erase(caller);
            }};
}

} // namespace querent::http
