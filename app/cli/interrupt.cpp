#include "app/cli/interrupt.h"

#include <QtGlobal>

#include <atomic>
#include <csignal>
#include <cstdlib>
#include <mutex>
#include <thread>

#ifndef Q_OS_WIN
#include <unistd.h>
#endif

namespace querent::cli {
namespace {

constexpr std::chrono::seconds timeToTidyUp(5);

/// Not 0 once the program is to end with the work in hand.
std::atomic<int> endingStatus = 0;
std::mutex workInHandMutex;
std::stop_source* workInHand = nullptr;

void setWorkInHand(std::stop_source* source)
{
    const std::scoped_lock lock(workInHandMutex);
    if (endingStatus != 0)
        std::_Exit(endingStatus);
    workInHand = source;
}

void interrupt()
{
    std::unique_lock lock(workInHandMutex);
    const bool cancelled = workInHand && workInHand->request_stop();
    if (endingStatus == 0) {
        if (cancelled)
            return;
        endingStatus = exitInterrupted;
    }
    if (workInHand) {
        lock.unlock();
        std::this_thread::sleep_for(timeToTidyUp);
    }
    std::_Exit(endingStatus);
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
    // These are not blocked, as programs that this one starts would inherit that.
    const auto terminate = [](int signal) {
        endingStatus = 128 + signal;
        kill(getpid(), SIGINT);
    };
    std::signal(SIGTERM, terminate);
    // Under nohup, a closed terminal must go on being ignored.
    if (std::signal(SIGHUP, SIG_IGN) != SIG_IGN)
        std::signal(SIGHUP, terminate);
}

void takeTerminationAsInterrupt()
{
    std::signal(SIGTERM, [](int) { kill(getpid(), SIGINT); });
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
