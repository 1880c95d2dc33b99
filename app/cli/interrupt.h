#pragma once

#include <stop_token>

namespace querent::cli {

/// From now on Ctrl-C cancels the work in hand, or ends the program if there is none or it does not stop.
/// Call it before any other thread starts, so that they all leave the signal to it.
void watchForInterrupts();

/// For a server, which is ended by a request to terminate as often as by Ctrl-C.
void takeTerminationAsInterrupt();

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
