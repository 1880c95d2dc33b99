#include "engine/writer/prompt_file.h"

#include <QFile>

namespace querent::writer {

QString promptFile(const QString& name)
{
    QFile file(":/prompts/" + name);
    file.open(QIODevice::ReadOnly);
    return QString::fromUtf8(file.readAll()).trimmed();
}

} // namespace querent::writer
