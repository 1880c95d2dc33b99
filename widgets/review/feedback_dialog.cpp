#include "widgets/review/feedback_dialog.h"

#include "engine/workspace/feedback.h"
#include "widgets/common/banner.h"
#include "widgets/common/code_editor.h"
#include "widgets/common/parts.h"

#include <QPlainTextEdit>

namespace querent {

FeedbackDialog::FeedbackDialog(Workspace& workspace, const TraceSummary& trace, DatasetHandle dataset,
                               QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_trace(trace), m_dataset(std::move(dataset)),
      m_note(ui::named(new QPlainTextEdit, "feedbackNote", tr("Note"))),
      m_sql(
          ui::named(new ui::CodeEditor(ui::CodeEditor::Language::Sql), "correctedSql", tr("Corrected SQL"))),
      m_problem(ui::named(new ui::Banner, "feedbackProblem"))
{
    m_note->setPlainText(trace.feedback.note);
    m_note->setPlaceholderText(tr("What should the answer have been?"));
    m_note->setTabChangesFocus(true);
    m_note->setFixedHeight(72);
    m_sql->setText(trace.feedback.correctedSql.isEmpty() ? trace.sql : trace.feedback.correctedSql);
    QPushButton* confirm = ui::named(ui::button(tr("Send for review"), "primary"), "sendFeedback");
    QBoxLayout* body = ui::column({ui::paragraph(trace.asked().left(200).simplified(), "muted"), m_note, 4,
                                   ui::label(tr("Correct the SQL, if you can"), "strong"),
                                   ui::panel("card", ui::column({m_sql}, 0, {4, 4, 4, 4})), m_problem});
    ui::fillDialog(this, tr("Tell the reviewer"), body, confirm);
    resize(640, 480);
    m_note->setFocus();
    connect(confirm, &QPushButton::clicked, this, &FeedbackDialog::send);
}

void FeedbackDialog::send()
{
    Feedback feedback{m_trace.feedback.rating, m_note->toPlainText()};
    if (m_sql->text().simplified() != m_trace.sql.simplified())
        feedback.correctedSql = m_sql->text().trimmed();
    if (!feedback.correctedSql.isEmpty())
        feedback.rating = Rating::Down;
    const auto work = [&workspace = m_workspace, id = m_trace.id, dataset = m_dataset,
                       feedback](const Job::Run& run) {
        if (dataset && !feedback.correctedSql.isEmpty()) {
            const sql::Verdict verdict = dataset->opened.source->check(feedback.correctedSql, run.stop);
            if (verdict.kind != sql::Verdict::Kind::Allowed)
                return Status(Error{verdict.reason});
        }
        return giveFeedback(workspace, id, feedback);
    };
    m_job.start(work, [this](const Status& sent) { sent ? accept() : m_problem->say(sent.error().message); });
}

} // namespace querent
