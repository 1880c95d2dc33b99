#include "engine/core/save_file.h"

#include <QSaveFile>

namespace querent {

Status saveFile(const QString& path, const QByteArray& bytes)
{
    QSaveFile file(path);
    // In Qt 6.4, commit() does not notice that its own flush failed, and would install an empty file.
    if (file.open(QIODevice::WriteOnly) && file.write(bytes) == bytes.size() && file.flush() && file.commit())
        return Done();
    return Error{file.errorString()};
}

} // namespace querent
