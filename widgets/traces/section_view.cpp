#include "widgets/traces/section_view.h"

#include "widgets/common/style.h"

#include <QTextTable>

namespace querent {
namespace {

/// Laying out more would stall the window. The command line prints all of it.
constexpr qsizetype longestPassage = 40'000;

QTextCharFormat inkOf(const QFont& font, const QColor& colour)
{
    QTextCharFormat format;
    format.setFont(font);
    format.setForeground(colour);
    return format;
}

void writeText(QTextCursor cursor, const Passage& passage)
{
    const QString text =
        passage.text.size() > longestPassage ? passage.text.left(longestPassage) + u'…' : passage.text;
    const QFont font = passage.form == Passage::Form::Prose ? themeFont(13) : ui::codeFont();
    if (passage.form != Passage::Form::Diff)
        return cursor.insertText(QString(text).replace('\n', QChar::LineSeparator),
                                 inkOf(font, colours().ink));
    for (QString gap; const QString& line : text.split('\n')) {
        const QColor colour = line.startsWith('+')   ? colours().good
                              : line.startsWith('-') ? colours().danger
                                                     : colours().muted;
        cursor.insertText(std::exchange(gap, QChar(QChar::LineSeparator)) + line, inkOf(font, colour));
    }
}

QTextTableFormat bareTable()
{
    QTextTableFormat format;
    format.setBorder(0);
    format.setCellSpacing(0);
    format.setCellPadding(3);
    format.setBottomMargin(12);
    return format;
}

void writePassages(QTextCursor& cursor, const std::vector<Passage>& passages)
{
    QTextTableFormat format = bareTable();
    format.setWidth(QTextLength(QTextLength::PercentageLength, 100));
    format.setColumnWidthConstraints(
        {QTextLength(QTextLength::PercentageLength, 22), QTextLength(QTextLength::PercentageLength, 78)});
    QTextTable* table = cursor.insertTable(static_cast<int>(passages.size()), 2, format);
    for (int row = 0; const Passage& passage : passages) {
        table->cellAt(row, 0).firstCursorPosition().insertText(passage.name,
                                                               inkOf(themeFont(12), colours().muted));
        writeText(table->cellAt(row++, 1).firstCursorPosition(), passage);
    }
}

void writeRows(QTextCursor& cursor, const ResultPreview& preview)
{
    const auto rows = QList<QStringList>{preview.columns} + preview.rows;
    QTextTable* table = cursor.insertTable(static_cast<int>(rows.size()),
                                           static_cast<int>(preview.columns.size()), bareTable());
    for (int row = 0; row < table->rows(); ++row) {
        const QTextCharFormat ink = inkOf(themeFont(12), row == 0 ? colours().muted : colours().ink);
        for (int column = 0; column < table->columns(); ++column)
            table->cellAt(row, column)
                .firstCursorPosition()
                .insertText(rows[row].value(column).simplified() + u'\u2003', ink);
    }
}

} // namespace

SectionView::SectionView()
{
    setReadOnly(true);
    setAcceptDrops(false);
    setTabChangesFocus(true);
    setTextInteractionFlags(Qt::TextSelectableByMouse | Qt::TextSelectableByKeyboard);
    document()->setDocumentMargin(12);
}

void SectionView::showSections(const TraceSections& sections)
{
    clear();
    QTextCursor cursor(document());
    cursor.beginEditBlock();
    for (const TraceSection& section : sections) {
        cursor.insertText(section.heading, inkOf(themeFont(12, QFont::DemiBold), colours().accent));
        if (!section.passages.empty())
            writePassages(cursor, section.passages);
        else if (!section.table.columns.isEmpty())
            writeRows(cursor, section.table);
        cursor = document()->rootFrame()->lastCursorPosition();
    }
    cursor.endEditBlock();
    moveCursor(QTextCursor::Start);
}

} // namespace querent
