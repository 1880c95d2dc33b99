#include "engine/explore/copy_cells.h"

#include "engine/export/cell_text.h"

#include <QLocale>

#include <algorithm>

namespace querent {
namespace {

QString pastedCell(const Value& value, const QString& decimalPoint = {})
{
    QString text = spreadsheetText(value);
    if (toNumber(value))
        return text.replace('.', decimalPoint);
    const bool needsQuotes =
        std::ranges::any_of(text, [](QChar letter) { return QStringView(u"\t\r\n\"").contains(letter); });
    return needsQuotes ? '"' + text.replace('"', "\"\"") + '"' : text;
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
        names << pastedCell(table.columns[column].name);
    return names.join('\t') + '\n';
}

} // namespace querent
