#include "widgets/studio.h"

#include "widgets/studio_window.h"

#include <QApplication>

namespace querent {

int runStudio(const QStringList& paths, const AskOptions& options)
{
    StudioWindow window(paths, options);
    window.show();
    return QApplication::exec();
}

} // namespace querent
