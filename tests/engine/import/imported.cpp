#include "tests/engine/import/imported.h"

#include <QTest>

namespace querent::test {
namespace {

QString describeColumn(const ColumnSchema& column)
{
    static const QStringList types{" boolean", " integer", " decimal",  " real",  "",
                                   " date",    " time",    " datetime", " binary"};
    const QString unit = column.unit.kind == Unit::Kind::Fraction ? "%" : column.unit.currency;
    return column.name + types[static_cast<int>(column.type)] + (unit.isEmpty() ? "" : ' ' + unit);
}

} // namespace

QString rowsOf(const OpenedSource& opened, const QString& sql)
{
    const Result<ResultTable> result = opened.source->run(sql, {}, {});
    if (!result)
        return result.error().message;
    QStringList lines;
    for (std::size_t row = 0; row < result->rowCount(); ++row) {
        QStringList cells;
        for (const ResultColumn& column : result->columns)
            cells << (isNull(column.values[row]) ? "~" : toText(column.values[row]).replace('\n', "\\n"));
        lines << cells.join('|');
    }
    return lines.join('\n');
}

QString tablesOf(const Result<OpenedSource>& opened)
{
    if (!opened)
        return opened.error().message;
    QStringList lines;
    for (const TableSchema& table : opened->source->tables()) {
        QStringList columns;
        for (const ColumnSchema& column : table.columns)
            columns << describeColumn(column);
        lines << table.name + '(' + columns.join(", ") + ')'
              << rowsOf(*opened, "FROM " + sql::quoteName(table.name));
    }
    lines.removeAll(QString());
    return lines.join('\n');
}

QStringList cautionsOf(const OpenedSource& opened)
{
    QStringList cautions;
    for (const Receipt& receipt : opened.receipts) {
        for (const ImportNote& note : receipt.notes) {
            if (note.caution)
                cautions << note.text;
        }
    }
    return cautions;
}

void compareCautions(const OpenedSource& opened, const QStringList& phrases)
{
    const auto holds = [](const QString& caution, const QString& phrase) { return caution.contains(phrase); };
    const QStringList cautions = cautionsOf(opened);
    QVERIFY2(std::ranges::equal(cautions, phrases, holds),
             qPrintable("The cautions were: " + cautions.join('\n')));
}

} // namespace querent::test
