#include "widgets/details/sql_pane.h"

#include "widgets/common/code_editor.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"

#include <QShortcut>

namespace querent {

SqlPane::SqlPane()
    : m_explanation(ui::named(ui::paragraph({}, "explanation"), "explanation")),
      m_editor(ui::named(new ui::CodeEditor(ui::CodeEditor::Language::Sql), "sql", tr("SQL")))
{

    QPushButton* run = ui::named(ui::button(tr("Run"), "", ui::icon("play", colours().accent)), "run");
    setLayout(ui::column({m_explanation, 8, m_editor,
                          ui::row({ui::label(tr("Edit, then press Ctrl+Enter"), "muted"), ui::Stretch{}, run},
                                  8, {14, 6, 8, 8})},
                         0));
    setFocusProxy(m_editor);
    connect(run, &QPushButton::clicked, this, [this] { emit submitted(m_editor->text()); });
    new QShortcut(Qt::CTRL | Qt::Key_Return, this, run, &QPushButton::click);
    // Once the SQL is edited, the explanation is of something else.
    connect(m_editor, &QsciScintilla::textChanged, this, [this] { m_explanation->setEnabled(false); });
}

void SqlPane::showSql(const QString& sql, const QString& explanation)
{
    m_explanation->setText(explanation);
    m_explanation->setHidden(explanation.isEmpty());
    m_editor->replaceAll(sql);
    m_explanation->setEnabled(true);
}

} // namespace querent
