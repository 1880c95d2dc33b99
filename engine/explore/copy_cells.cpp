#include "engine/explore/copy_cells.h"

#include <QLocale>

namespace querent {
namespace {

QString pastedText(QString text)
{
    const QStringView start = QStringView(text).trimmed().left(1);
    if (!start.isEmpty() && QStringView(u"=+-@").contains(start))
        text.prepend('\'');
    const bool needsQuotes =
        text.contains('\t') || text.contains('\n') || text.contains('\r') || text.contains('"');
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
}

QString pastedCell(const Value& value, const QString& decimalPoint)
{
    if (const auto* text = std::get_if<QString>(&value))
        return pastedText(*text);
    if (std::holds_alternative<QDateTime>(value))
        return toText(value).replace('T', ' ');
    return toNumber(value) ? toText(value).replace('.', decimalPoint) : toText(value);
}

} // namespace

QString spreadsheetCells(const ResultTable& table, QRect area)
{
    // A spreadsheet reads numbers as the computer writes them, whatever the window's language.
    const QString decimalPoint = QLocale::system().decimalPoint();
    area &= QRect(0, 0, static_cast<int>(table.columns.size()), static_cast<int>(table.rowCount()));
    QString text;
    for (int row = area.top(); row <= area.bottom(); ++row) {
        for (int column = area.left(); column <= area.right(); ++column)
            text += pastedCell(table.at(row, column), decimalPoint) + (column < area.right() ? '\t' : '\n');
    }
    return text;
}

QString spreadsheetHeadings(const ResultTable& table, QRect area)
{
    QStringList names;
    for (int column = area.left(); column <= area.right(); ++column)
        names << pastedText(table.columns[column].name);
    return names.join('\t') + '\n';
}

} // namespace querent
