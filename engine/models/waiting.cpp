#include "engine/models/waiting.h"

#include <QEventLoop>
#include <QTimer>

namespace querent::models {

void runUntilStopped(QEventLoop& loop, const std::stop_token& stop)
{
    const std::stop_callback onStop(
        stop, [&] { QMetaObject::invokeMethod(&loop, &QEventLoop::quit, Qt::QueuedConnection); });
    loop.exec();
}

bool pauseFor(std::chrono::milliseconds time, const std::stop_token& stop)
{
    QEventLoop loop;
    QTimer::singleShot(time, Qt::PreciseTimer, &loop, &QEventLoop::quit);
    runUntilStopped(loop, stop);
    return !stop.stop_requested();
}

} // namespace querent::models
