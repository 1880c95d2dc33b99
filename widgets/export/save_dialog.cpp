#include "widgets/export/save_dialog.h"

#include "engine/core/tr.h"

#include <QFileDialog>
#include <QRegularExpression>

namespace querent {

void askWhereToSave(QWidget* owner, const QString& title, const QString& ending,
                    const std::function<void(const QString& path)>& save)
{
    static const QRegularExpression unsafe(R"([^\p{L}\p{N}]+)");
    const QString stem = title.left(60).replace(unsafe, " ").simplified();
    auto* dialog = new QFileDialog(owner->window(), Tr::tr("Save as %1").arg(ending.toUpper()));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilter(QString("%1 (*.%2)").arg(ending.toUpper(), ending));
    dialog->setDefaultSuffix(ending);
    dialog->selectFile((stem.isEmpty() ? Tr::tr("answer") : stem) + '.' + ending);
    QObject::connect(dialog, &QFileDialog::fileSelected, owner, save);
    dialog->open();
}

} // namespace querent
