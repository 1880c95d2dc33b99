#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"

namespace querent::cli {
namespace {

Result<Receipt> tableToCorrect(const OpenedSource& opened, const QString& wanted)
{
    QStringList names;
    for (const Receipt& receipt : opened.receipts) {
        if (wanted.isEmpty() ? opened.receipts.size() == 1
                             : receipt.table.compare(wanted, Qt::CaseInsensitive) == 0)
            return receipt;
        names << receipt.table;
    }
    if (names.isEmpty())
        return Error{Tr::tr("A database is read as it is stored, so there is nothing to correct.")};
    return Error{Tr::tr("Name one of the imported tables with --table: %1.").arg(names.join(", "))};
}

/// The column's name as the table spells it.
Result<QString> columnToCorrect(const OpenedSource& opened, const QString& tableName, const QString& wanted)
{
    QStringList names;
    for (const TableSchema& table : opened.source->tables()) {
        if (table.name != tableName)
            continue;
        for (const ColumnSchema& column : table.columns) {
            if (column.name.compare(wanted, Qt::CaseInsensitive) == 0)
                return column.name;
            names << column.name;
        }
    }
    return Error{Tr::tr("%1 has no column “%2”. It has %3.").arg(tableName, wanted, listInWords(names))};
}

Status applyCorrection(const Call& call)
{
    const auto opened = openSource(call.sources);
    const auto table = opened ? tableToCorrect(*opened, call.table) : opened.error();
    if (!table)
        return table.error();
    if (call.forget)
        return forgetCorrections(*table);
    Correction correction = call.correction;
    if (!correction.column.isEmpty()) {
        const auto column = columnToCorrect(*opened, table->table, correction.column);
        if (!column)
            return column.error();
        correction.column = *column;
    }
    return rememberCorrection(*table, correction);
}

} // namespace

ExitStatus correctTable(const Call& call)
{
    if (const Status applied = applyCorrection(call); !applied)
        return refuse(applied.error());
    print(call.forget ? Tr::tr("Corrections forgotten.\n\n") : Tr::tr("Correction remembered.\n\n"));
    return showSchema(call);
}

} // namespace querent::cli
