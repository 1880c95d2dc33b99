#pragma once

#include <stop_token>

namespace querent::cli {

/// From now on Ctrl-C cancels the work in hand. With no work, a second time, or on a request to terminate,
/// the program ends, once the work has had a few seconds to remove what it had half written.
/// Call it before any other thread starts, so that they all leave the signal to it.
void watchForInterrupts();

/// For a server, which is ended by a request to terminate as often as by Ctrl-C.
void takeTerminationAsInterrupt();

/// The status of a program that Ctrl-C has ended.
constexpr int exitInterrupted = 130;

/// Work that Ctrl-C cancels for as long as this lives. There is one at a time.
class Interruptible {
public:
    Interruptible();
    ~Interruptible();
    Interruptible(const Interruptible&) = delete;
    Interruptible& operator=(const Interruptible&) = delete;

    std::stop_token token() const { return m_source.get_token(); }

private:
    std::stop_source m_source;
};

} // namespace querent::cli
