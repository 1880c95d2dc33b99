#include "widgets/studio.h"

#include "widgets/studio_window.h"

#include <QApplication>

namespace querent {

void runStudio(const QStringList& paths, const AskOptions& options, const std::stop_token& stop)
{
    StudioWindow window(paths, options);
    window.show();
    // Not quit(), which a window with work in progress would answer with a question.
    const std::stop_callback onStop(stop, [&window] {
        QMetaObject::invokeMethod(
            &window, [] { QApplication::exit(); }, Qt::QueuedConnection);
    });
    QApplication::exec();
}

} // namespace querent
