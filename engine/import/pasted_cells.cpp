#include "engine/core/home.h"
#include "engine/core/tr.h"
#include "engine/import/open_source.h"

#include <QFile>

namespace querent {

Result<QString> savePastedCells(const QString& text)
{
    if (text.trimmed().isEmpty())
        return Error{Tr::tr("There are no cells to paste.")};
    const QString stem = dataFolder("pasted") + "/pasted";
    QFile file(stem + ".tsv");
    for (int number = 2; !file.open(QIODevice::WriteOnly | QIODevice::NewOnly) && file.exists(); ++number)
        file.setFileName(stem + '_' + QString::number(number) + ".tsv");
    if (file.isOpen() && file.write(text.toUtf8()) >= 0 && file.flush())
        return file.fileName();
    const Error error{Tr::tr("The pasted cells could not be saved: %1.").arg(file.errorString())};
    file.remove();
    return error;
}

} // namespace querent
