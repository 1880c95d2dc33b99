#include "engine/answer/html_text.h"

namespace querent::html {
namespace {

QString cell(const char* tag, const QString& text, const ChartColumn& column)
{
    return QString(R"(<%1 align="%2">%3</%1>)")
        .arg(tag, column.isQuantity ? "right" : "left", text.toHtmlEscaped());
}

} // namespace

QString element(const char* tag, const QString& text, const char* styleClass)
{
    if (text.isEmpty())
        return {};
    const QString attribute = styleClass ? QString(R"( class="%1")").arg(styleClass) : QString();
    return QString("<%1%2>%3</%1>\n").arg(tag, attribute, text.toHtmlEscaped());
}

QString list(const QStringList& items)
{
    QString text;
    for (const QString& item : items)
        text += element("li", item);
    return text.isEmpty() ? text : "<ul>\n" + text + "</ul>\n";
}

QString table(const std::vector<ChartColumn>& columns)
{
    if (columns.empty())
        return {};
    QString text = R"(<table cellpadding="4"><tr>)";
    for (const ChartColumn& column : columns)
        text += cell("th", column.heading, column);
    for (qsizetype row = 0; row < columns.front().cells.size(); ++row) {
        text += "</tr>\n<tr>";
        for (const ChartColumn& column : columns)
            text += cell("td", column.cells[row], column);
    }
    return text + "</tr></table>\n";
}

QString image(const char* mimeType, const QByteArray& bytes, const QString& description, int width)
{
    if (bytes.isEmpty())
        return {};
    return QString("<p><img width=\"%1\" alt=\"%2\" src=\"data:%3;base64,%4\"></p>\n")
        .arg(QString::number(width), description.toHtmlEscaped(), mimeType, bytes.toBase64());
}

} // namespace querent::html
