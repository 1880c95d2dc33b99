#include "widgets/editor/find_bar.h"

#include "widgets/common/parts.h"

#include <QKeyEvent>
#include <QLineEdit>
#include <Qsci/qsciscintilla.h>

namespace querent {

FindBar::FindBar(QsciScintilla& editor)
    : m_editor(editor), m_text(ui::named(ui::searchField(tr("Find")), "findText", tr("Find"))),
      m_outcome(ui::label({}, "muted"))
{
    QPushButton* back = ui::iconButton("chevron-up", tr("Previous (Shift+Enter)"));
    QPushButton* forward = ui::iconButton("chevron-down", tr("Next (Enter)"));
    QPushButton* close = ui::iconButton("close", tr("Close (Esc)"));
    setLayout(ui::row({m_text, m_outcome, back, forward, close}, 4, {8, 4, 8, 0}));
    hide();
    connect(m_text, &QLineEdit::textEdited, this, [this] { search(Step::Stay); });
    connect(back, &QPushButton::clicked, this, [this] { search(Step::Back); });
    connect(forward, &QPushButton::clicked, this, [this] { search(Step::Forward); });
    connect(close, &QPushButton::clicked, this, &FindBar::putAway);
}

void FindBar::open()
{
    if (m_editor.hasSelectedText())
        m_text->setText(m_editor.selectedText());
    show();
    m_text->selectAll();
    m_text->setFocus();
}

void FindBar::keyPressEvent(QKeyEvent* event)
{
    if (event->key() == Qt::Key_Escape)
        putAway();
    else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter)
        search(event->modifiers().testFlag(Qt::ShiftModifier) ? Step::Back : Step::Forward);
    else
        QWidget::keyPressEvent(event);
}

void FindBar::search(Step step)
{
    const long from = m_editor.SendScintilla(step == Step::Forward ? QsciScintilla::SCI_GETSELECTIONEND
                                                                   : QsciScintilla::SCI_GETSELECTIONSTART);
    int line = 0;
    int index = 0;
    m_editor.lineIndexFromPosition(static_cast<int>(from), &line, &index);
    const bool found = m_editor.findFirst(m_text->text(), /*re*/ false, /*cs*/ false, /*wo*/ false,
                                          /*wrap*/ true, step != Step::Back, line, index);
    m_outcome->setText(found || m_text->text().isEmpty() ? QString() : tr("Not found"));
}

void FindBar::putAway()
{
    hide();
    m_editor.setFocus();
}

} // namespace querent
