#include "widgets/editor/sql_editor.h"

#include "charts/theme.h"
#include "engine/explore/sql_format.h"
#include "widgets/common/parts.h"
#include "widgets/session/open_data.h"

#include <QKeyEvent>
#include <QTimer>

namespace querent {

SqlEditor::SqlEditor(const OpenData& data)
    : CodeEditor(Language::Sql), m_data(data), m_underline(indicatorDefine(SquigglePixmapIndicator))
{
    setIndicatorForegroundColor(colours().danger, m_underline);
    SendScintilla(SCI_AUTOCSETORDER, SC_ORDER_CUSTOM);
    SendScintilla(SCI_AUTOCSETAUTOHIDE, 0UL);
    // By default, a question mark in a name would start the number of an icon.
    SendScintilla(SCI_AUTOCSETTYPESEPARATOR, '\4');

    // A name that is still being chosen is no fault yet.
    QTimer* typing = ui::afterPause(this, [this] {
        if (!isListActive())
            check();
    });
    connect(this, &QsciScintillaBase::SCN_AUTOCCANCELLED, typing, qOverload<>(&QTimer::start));
    connect(this, &QsciScintilla::textChanged, this, [this, typing] {
        m_checking.abandon();
        m_completing.abandon();
        showFault(std::nullopt);
        if (hasFocus())
            typing->start();
    });
    connect(this, &QsciScintilla::userListActivated, this,
            [this](int, const QString& word) { complete(word); });
}

void SqlEditor::format()
{
    if (m_data.dataset())
        replaceAll(formatSql(text(), m_data.dataset()->catalog->dialect));
}

void SqlEditor::check()
{
    if (const DatasetHandle& dataset = m_data.dataset()) {
        m_checking.start(
            [dataset, sql = text()](const Job::Run& run) {
                return findFault(*dataset->opened.source, sql, run.stop);
            },
            [this](const std::optional<SqlFault>& fault) { showFault(fault); });
    }
}

void SqlEditor::dropCompletions()
{
    m_completing.abandon();
    cancelList();
}

void SqlEditor::keyPressEvent(QKeyEvent* event)
{
    const bool asked = event->keyCombination() == (Qt::CTRL | Qt::Key_Space);
    if (!asked)
        CodeEditor::keyPressEvent(event);
    const QChar typed = event->text().isEmpty() ? QChar() : event->text().back();
    const bool inWord = typed.isLetterOrNumber() || typed == '_' || typed == '.';
    if (asked || inWord || (isListActive() && event->key() == Qt::Key_Backspace))
        findCompletions();
    else if (typed.isPrint() || event->key() == Qt::Key_Escape)
        dropCompletions();
}

qsizetype SqlEditor::cursorIndex() const
{
    return QString::fromUtf8(text().toUtf8().left(SendScintilla(SCI_GETCURRENTPOS))).size();
}

void SqlEditor::findCompletions()
{
    if (!m_data.dataset())
        return;
    const qsizetype cursor = cursorIndex();
    m_completing.start([catalog = m_data.dataset()->catalog, sql = text(),
                        cursor](const Job::Run&) { return completeSql(*catalog, sql, cursor); },
                       [this, cursor](const SqlCompletions& found) {
                           m_completingFrom = found.from;
                           if (found.words.isEmpty() || cursor != cursorIndex())
                               cancelList();
                           else
                               showUserList(1, found.words);
                       });
}

void SqlEditor::complete(const QString& word)
{
    SendScintilla(SCI_SETSEL, positionOf(m_completingFrom), SendScintilla(SCI_GETCURRENTPOS));
    replaceSelectedText(word);
}

void SqlEditor::showFault(const std::optional<SqlFault>& fault)
{
    SendScintilla(SCI_SETINDICATORCURRENT, m_underline);
    SendScintilla(SCI_INDICATORCLEARRANGE, 0UL, static_cast<long>(length()));
    if (fault) {
        const long start = positionOf(fault->from);
        SendScintilla(SCI_INDICATORFILLRANGE, start, positionOf(fault->from + fault->length) - start);
    }
    emit faultFound(fault ? fault->message : QString());
}

} // namespace querent
