#include "app/cli/interrupt.h"

#include <QCoreApplication>

#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

namespace querent::cli {
namespace {

constexpr int exitInterrupted = 128 + SIGINT;

std::mutex workInHandMutex;
std::stop_source* workInHand = nullptr;

void setWorkInHand(std::stop_source* source)
{
    const std::scoped_lock lock(workInHandMutex);
    workInHand = source;
}

void interrupt()
{
    const std::scoped_lock lock(workInHandMutex);
    if (!workInHand || !workInHand->request_stop())
        std::_Exit(exitInterrupted);
}

} // namespace

#ifdef Q_OS_WIN

void watchForInterrupts()
{
    // Windows runs the handler on a thread of its own, and forgets it after each use.
    std::signal(SIGINT, [](int) {
        watchForInterrupts();
        interrupt();
    });
}

void takeTerminationAsInterrupt()
{
    std::signal(SIGBREAK, [](int) { interrupt(); });
}

#else

void watchForInterrupts()
{
    sigset_t watched;
    sigemptyset(&watched);
    sigaddset(&watched, SIGINT);
    pthread_sigmask(SIG_BLOCK, &watched, nullptr);
    std::thread([watched] {
        for (int signal = 0; sigwait(&watched, &signal) == 0;)
            interrupt();
    }).detach();
}

void takeTerminationAsInterrupt()
{
    static const auto self = static_cast<pid_t>(QCoreApplication::applicationPid());
    std::signal(SIGTERM, [](int) { kill(self, SIGINT); });
}

#endif

Interruptible::Interruptible()
{
    setWorkInHand(&m_source);
}

Interruptible::~Interruptible()
{
    setWorkInHand(nullptr);
}

} // namespace querent::cli
