#include "widgets/editor/sql_notes.h"

#include "widgets/common/diff_text.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"

#include <QScrollBar>
#include <QTextEdit>

#include <algorithm>

namespace querent {

SqlNotes::SqlNotes() : m_title(ui::label({}, "section")), m_text(ui::named(new QTextEdit, "sqlNotes"))
{
    QPushButton* close = ui::iconButton("close", tr("Close"));
    m_text->setReadOnly(true);
    m_text->setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    m_text->setAcceptDrops(false);
    m_text->setLineWrapMode(QTextEdit::NoWrap);
    m_text->setFont(ui::codeFont());
    setLayout(ui::column({ui::panel("rule", ui::row({})),
                          ui::row({m_title, ui::Stretch{}, close}, 0, {13, 3, 8, 0}),
                          ui::row({m_text}, 0, {9, 0, 0, 0})},
                         0));
    hide();
    connect(close, &QPushButton::clicked, this, &QWidget::hide);
}

void SqlNotes::showPlan(const QString& plan)
{
    begin(tr("Query plan"));
    QTextCursor(m_text->document()).insertText(plan, {});
    m_text->moveCursor(QTextCursor::Start);
}

void SqlNotes::showChanges(const std::vector<DiffLine>& lines)
{
    const auto changed = std::ranges::find_if(
        lines, [](const DiffLine& line) { return line.change != DiffLine::Change::Kept; });
    const bool same = changed == lines.end();
    begin(same ? tr("No change from the generated SQL") : tr("Changes from the generated SQL"));
    ui::writeDiff(*m_text, lines);
    if (!same) {
        const int top = std::max(static_cast<int>(changed - lines.begin()) - 1, 0);
        m_text->verticalScrollBar()->setValue(top * m_text->fontMetrics().lineSpacing());
    }
}

void SqlNotes::begin(const QString& title)
{
    m_title->setText(title);
    m_text->setAccessibleName(title);
    m_text->clear();
    show();
    parentWidget()->layout()->activate();
}

} // namespace querent
