#include "widgets/studio.h"

#include "widgets/common/style.h"
#include "widgets/studio_window.h"

#include <QApplication>

namespace querent {

int runStudio(const QStringList& paths, const AskOptions& options)
{
    ui::applyStyle();
    StudioWindow window(paths, options);
    window.show();
    return QApplication::exec();
}

} // namespace querent
