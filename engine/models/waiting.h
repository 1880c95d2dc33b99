#pragma once

#include <chrono>
#include <stop_token>

class QEventLoop;

namespace querent::models {

/// Runs the loop until it quits or a stop is requested.
void runUntilStopped(QEventLoop& loop, const std::stop_token& stop);

/// False if a stop cut the pause short.
bool pauseFor(std::chrono::milliseconds time, const std::stop_token& stop);

} // namespace querent::models
