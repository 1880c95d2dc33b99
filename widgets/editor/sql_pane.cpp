#include "widgets/editor/sql_pane.h"

#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/editor/find_bar.h"
#include "widgets/editor/saved_menu.h"
#include "widgets/editor/sql_editor.h"
#include "widgets/editor/sql_notes.h"
#include "widgets/session/session.h"

#include <QScopedValueRollback>
#include <QShortcut>

namespace querent {

SqlPane::SqlPane(Session& session)
    : m_session(session), m_explanation(ui::named(ui::paragraph({}, "explanation"), "explanation")),
      m_editor(ui::named(new SqlEditor(session.data), "sql", tr("SQL"))), m_notes(new SqlNotes),
      m_fault(ui::named(ui::paragraph({}, "fault"), "sqlFault"))
{
    auto* findBar = new FindBar(*m_editor);
    QPushButton* find = addTool({}, tr("Find"), QKeySequence::Find, [findBar] { findBar->open(); });
    find->setIcon(ui::icon("search"));
    QPushButton* format =
        addTool(tr("Format"), tr("Format the SQL"), tr("Ctrl+Shift+F"), [this] { m_editor->format(); });
    QPushButton* plan = addTool(tr("Plan"), tr("Show the query plan"), tr("Ctrl+E"), [this] { showPlan(); });
    m_changes = addTool(tr("Changes"), tr("Compare with the generated SQL"), tr("Ctrl+Shift+D"),
                        [this] { showChanges(); });
    QPushButton* saved = ui::named(ui::button(tr("Saved"), "quiet"), "savedQueries");
    saved->setMenu(new SavedMenu(session, *m_editor, this));

    QBoxLayout* layout = ui::column(
        {m_explanation, findBar, 8, m_editor, m_notes, m_fault,
         ui::row({find, format, plan, m_changes, saved, ui::Stretch{}, makeRunButton()}, 0, {8, 6, 8, 6})},
        0);
    layout->setStretchFactor(m_editor, 2);
    layout->setStretchFactor(m_notes, 2);
    setLayout(layout);
    setFocusProxy(m_editor);
    m_fault->hide();

    connect(m_editor, &QsciScintilla::textChanged, this, [this] {
        if (m_isBeingFilled)
            return;
        // Once the SQL is edited, the explanation is of something else.
        m_explanation->setEnabled(false);
        m_session.unrunSql.setText(m_editor->text());
    });
    connect(m_editor, &SqlEditor::faultFound, this, [this](const QString& message) {
        m_fault->setText(message);
        m_fault->setVisible(!message.isEmpty());
    });
    connect(&session.data, &OpenData::replaced, this, [this] { m_generated.clear(); });
}

void SqlPane::showTurn(const Turn& turn)
{
    const QScopedValueRollback filling(m_isBeingFilled, true);
    const Answer& answer = turn.answer;
    const bool usersSql = turn.request.kind == Request::Kind::Sql;
    const QString& sql = usersSql ? turn.request.text : answer.sql;
    if (!usersSql)
        m_generated = sql;
    // What was just run may be a selection, and the text around it must stay.
    if (const QString submitted = std::exchange(m_submitted, {}); submitted.isEmpty() || sql != submitted)
        m_editor->replaceAll(sql);
    m_editor->setModified(false);
    m_isUnsent = usersSql && !answer.dataset;
    // What has been run is in the history.
    if (answer.dataset && sql.trimmed() == m_session.unrunSql.text().trimmed())
        m_session.unrunSql.setText({});
    m_explanation->setText(answer.explanation);
    m_explanation->setHidden(answer.explanation.isEmpty());
    m_explanation->setEnabled(true);
    m_changes->setEnabled(!m_generated.isEmpty());
    m_noting.abandon();
    m_notes->hide();
    if (!answer.table)
        m_editor->check();
}

QString SqlPane::draft() const
{
    return m_editor->isModified() || m_isUnsent ? m_editor->text() : QString();
}

QPushButton* SqlPane::addTool(const QString& title, const QString& purpose, const QKeySequence& keys,
                              const std::function<void()>& use)
{
    QPushButton* tool = ui::button(title, "quiet");
    tool->setAccessibleName(purpose);
    tool->setToolTip(ui::withKeys(purpose, keys));
    connect(tool, &QPushButton::clicked, this, use);
    new QShortcut(keys, this, tool, &QPushButton::click, Qt::WidgetWithChildrenShortcut);
    return tool;
}

QPushButton* SqlPane::makeRunButton()
{
    const QKeySequence keys(Qt::CTRL | Qt::Key_Return);
    QPushButton* run = ui::named(ui::button(tr("Run"), "", ui::icon("play", colours().accent)), "run");
    run->setToolTip(ui::withKeys(tr("Run"), keys));
    new QShortcut(keys, this, run, &QPushButton::click);
    connect(run, &QPushButton::clicked, this, [this] {
        m_editor->dropCompletions();
        m_submitted = m_editor->statement();
        if (!m_submitted.trimmed().isEmpty())
            emit submitted(m_submitted);
    });
    const auto rename = [this, run] {
        run->setText(' ' + (m_editor->hasSelection() ? tr("Run selection") : tr("Run")));
    };
    connect(m_editor, &QsciScintilla::copyAvailable, run, rename);
    connect(m_editor, &QsciScintilla::textChanged, run, rename);
    return run;
}

void SqlPane::showPlan()
{
    m_explanation->hide();
    m_noting.start(
        [dataset = m_session.data.dataset(), sql = m_editor->statement()](const Job::Run& run) {
            return queryPlan(*dataset->opened.source, sql, run.stop);
        },
        [this](const Result<QString>& plan) { m_notes->showPlan(plan ? *plan : plan.error().message); });
}

void SqlPane::showChanges()
{
    m_explanation->hide();
    m_noting.start([before = m_generated, after = m_editor->text(),
                    dialect = m_session.data.dataset()->catalog->dialect](
                       const Job::Run&) { return diffSql(before, after, dialect); },
                   [this](const std::vector<DiffLine>& lines) { m_notes->showChanges(lines); });
}

} // namespace querent
