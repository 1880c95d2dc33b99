#include "engine/core/bundled.h"

#include <QCoreApplication>
#include <QFileInfo>

namespace querent {

QString bundledFile(const QString& foundByBuild)
{
    const QFileInfo own(QCoreApplication::applicationDirPath() + "/../lib/querent/"
                        + QFileInfo(foundByBuild).fileName());
    return own.isFile() ? own.canonicalFilePath() : foundByBuild;
}

} // namespace querent
