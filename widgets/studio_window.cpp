#include "widgets/studio_window.h"

#include "widgets/answer/ask_page.h"
#include "widgets/common/parts.h"
#include "widgets/settings/limits.h"
#include "widgets/settings/look.h"
#include "widgets/settings/preferences.h"
#include "widgets/shell/shell.h"

#include <QCloseEvent>
#include <QDialog>
#include <QScreen>
#include <QShortcut>

namespace querent {

StudioWindow::StudioWindow(const QStringList& paths, const AskOptions& options)
    : m_session(withSavedLimits(options))
{
    // First, so that the data is read while the window is built.
    if (paths.isEmpty())
        m_session.data.openSample("shop");
    else
        m_session.data.open(paths);
    setLayout(ui::row({}));
    applyLook([this] { makeShell(); });
    new QShortcut(QKeySequence::Quit, this, this, &QWidget::close);

    setWindowTitle(tr("Querent"));
    connect(&m_session.data, &OpenData::replaced, this,
            [this] { setWindowTitle(tr("%1 – Querent").arg(m_session.data.title())); });
    if (!restoreGeometry(preference("layout/window").toByteArray()))
        resize(QSize(1'400, 860).boundedTo(screen()->availableSize()));
}

StudioWindow::~StudioWindow()
{
    // The widgets refer to the session, which as a member would go first.
    while (const auto* child = findChild<QWidget*>(QString(), Qt::FindDirectChildrenOnly))
        delete child;
}

void StudioWindow::closeEvent(QCloseEvent* event)
{
    setPreference("layout/window", saveGeometry());
    event->setAccepted(m_dropsTasks || m_session.tasks.running().isEmpty());
    if (!event->isAccepted())
        askBeforeClosing();
}

void StudioWindow::askBeforeClosing()
{
    QStringList lines{tr("Querent closes as soon as this is done:")};
    for (const Task* task : m_session.tasks.running())
        lines << task->title;
    QDialog* dialog = ui::confirm(this, tr("Still working"), lines.join('\n'), tr("Stop and close"), [this] {
        m_dropsTasks = true;
        close();
    });
    // After a failure the window stays, to say why.
    connect(&m_session.tasks, &Tasks::failed, dialog, &QDialog::reject);
    connect(&m_session.tasks, &Tasks::finished, dialog, [this, dialog] {
        if (dialog->isVisible() && m_session.tasks.running().isEmpty())
            dialog->accept();
    });
}

void StudioWindow::makeShell()
{
    // Otherwise the window hands down the font that the application had when the window was made.
    setFont({});
    m_shell = ui::named(new Shell(m_session), "shell");
    layout()->addWidget(m_shell);
    m_shell->show();
    m_shell->askPage().setFocus();
    connect(m_shell, &Shell::lookChanged, this, &StudioWindow::changeLook, Qt::QueuedConnection);
}

void StudioWindow::changeLook()
{
    const Pages::Page page = m_shell->pages().current();
    const AskPage::Drafts drafts = m_shell->askPage().drafts();
    const QLocale locale;
    delete m_shell;
    applyLook();
    makeShell();
    m_shell->askPage().restore(drafts);
    m_shell->pages().turnTo(page);
    // An answer's words are in the language that it was made in. A model is not asked again unbidden.
    const Turn* turn = conversation().current();
    if (locale != QLocale() && turn && turn->answer.modelCalls == 0 && drafts.sql.isEmpty())
        m_session.conversation.repeat();
}

} // namespace querent
