#include "widgets/board/name_dialog.h"

#include "engine/core/tr.h"
#include "widgets/common/parts.h"

#include <QDialog>
#include <QFormLayout>
#include <QLineEdit>

namespace querent {

void askBoardName(QWidget* owner, const QString& title, const QString& present,
                  const std::function<void(const QString& name)>& take)
{
    auto* dialog = new QDialog(owner->window());
    auto* name = ui::named(new QLineEdit(present), "boardName");
    name->setMinimumWidth(260);
    name->selectAll();
    QPushButton* confirm = ui::button(Tr::tr("Save"), "primary");
    ui::fillDialog(dialog, title, ui::form({{Tr::tr("Name"), name}}), confirm);
    QObject::connect(name, &QLineEdit::textChanged, confirm,
                     [confirm](const QString& text) { confirm->setEnabled(!text.trimmed().isEmpty()); });
    QObject::connect(confirm, &QPushButton::clicked, owner, [=] {
        take(name->text().simplified());
        dialog->accept();
    });
    dialog->open();
    name->setFocus();
}

} // namespace querent
