#include "engine/core/home.h"

#include <QDir>
#include <QStandardPaths>

namespace querent {
namespace {

QString privateFolder(QStandardPaths::StandardLocation location, const QString& underHome,
                      const QString& name)
{
    const QString home = qEnvironmentVariable("QUERENT_HOME");
    const QDir base(home.isEmpty() ? QStandardPaths::writableLocation(location) + "/querent"
                                   : QDir(home).absoluteFilePath(underHome));
    if (!base.exists(name) && base.mkpath(name))
        QFile::setPermissions(base.filePath(name), QFile::ReadOwner | QFile::WriteOwner | QFile::ExeOwner);
    return base.filePath(name);
}

} // namespace

QString dataFolder(const QString& name)
{
    return privateFolder(QStandardPaths::GenericDataLocation, "data", name);
}

QString cacheFolder(const QString& name)
{
    return privateFolder(QStandardPaths::GenericCacheLocation, "cache", name);
}

} // namespace querent
