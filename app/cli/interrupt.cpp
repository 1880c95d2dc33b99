#include "app/cli/interrupt.h"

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

} // namespace

void watchForInterrupts()
{
    sigset_t interrupt;
    sigemptyset(&interrupt);
    sigaddset(&interrupt, SIGINT);
    pthread_sigmask(SIG_BLOCK, &interrupt, nullptr);
    std::thread([interrupt] {
        for (int signal = 0; sigwait(&interrupt, &signal) == 0;) {
            const std::scoped_lock lock(workInHandMutex);
            if (!workInHand || !workInHand->request_stop())
                std::_Exit(exitInterrupted);
        }
    }).detach();
}

Interruptible::Interruptible()
{
    setWorkInHand(&m_source);
}

Interruptible::~Interruptible()
{
    setWorkInHand(nullptr);
}

} // namespace querent::cli
