#include "engine/export/cell_text.h"

#include <QRegularExpression>

namespace querent {
namespace {

bool looksLikeFormula(const QString& text)
{
    static const QRegularExpression negative(R"(\A-\d+(\.\d+)?(e[+-]?\d+)?\z)");
    const QStringView start = QStringView(text).trimmed();
    return start.size() > 1 && QStringView(u"=+-@").contains(start.front())
           && !negative.match(text).hasMatch();
}

} // namespace

QString spreadsheetText(const Value& value)
{
    QString text = toText(value);
    if (std::holds_alternative<QDateTime>(value))
        return text.replace('T', ' ');
    return looksLikeFormula(text) ? '\'' + text : text;
}

QString markdownText(const QString& text)
{
    QString escaped;
    for (qsizetype at = 0; at < text.size(); ++at) {
        const QChar letter = text[at];
        const bool withinWord = at > 0 && at + 1 < text.size() && text[at - 1].isLetterOrNumber()
                                && text[at + 1].isLetterOrNumber();
        if (letter == '\n')
            escaped += u"<br>";
        else if (letter == '<' || letter == '>' || letter == '&')
            escaped += QString(letter).toHtmlEscaped();
        else if (QStringView(u"\\`*[]|~#").contains(letter) || (letter == '_' && !withinWord))
            escaped.append('\\').append(letter);
        else
            escaped += letter.category() == QChar::Other_Control ? ' ' : letter;
    }
    return escaped;
}

QString markdownRow(const QStringList& cells)
{
    QString line = "|";
    for (const QString& cell : cells)
        line += ' ' + markdownText(cell) + " |";
    return line + '\n';
}

QString markdownRule(const QList<bool>& alignedRight)
{
    QString line = "|";
    for (const bool right : alignedRight)
        line += right ? " ---: |" : " --- |";
    return line + '\n';
}

} // namespace querent
