#include "widgets/common/name_dialog.h"

#include "engine/core/tr.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"

#include <QLineEdit>

namespace querent::ui {

NameDialog::NameDialog(const QString& title, const QString& advice, const QString& name,
                       const std::function<Status(const QString&)>& save, QWidget* parent)
    : QDialog(parent), m_name(named(new QLineEdit(name), "name", Tr::tr("Name")))
{
    Banner* problem = named(new Banner, "nameProblem");
    QPushButton* confirm = named(button(Tr::tr("Save"), "primary"), "saveName");
    m_name->setPlaceholderText(Tr::tr("Name"));
    m_name->selectAll();
    fillDialog(this, title, column({paragraph(advice, "muted"), m_name, problem}), confirm);
    follow(m_name, &QLineEdit::textChanged, this,
           [this, confirm] { confirm->setEnabled(!this->name().isEmpty()); });
    connect(confirm, &QPushButton::clicked, this, [this, save, problem] {
        m_saving.start([save, chosen = this->name()](const Job::Run&) { return save(chosen); },
                       [this, problem](const Status& saved) {
                           if (saved)
                               accept();
                           else
                               problem->say(saved.error().message);
                       });
    });
}

QString NameDialog::name() const
{
    return m_name->text().simplified();
}

} // namespace querent::ui
