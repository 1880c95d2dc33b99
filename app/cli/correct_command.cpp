#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "engine/core/tr.h"
#include "engine/core/type_keys.h"
#include "engine/core/words.h"
#include "engine/import/correction.h"

namespace querent::cli {
namespace {

Status readColumnCorrection(const Call& call, Correction& correction)
{
    correction.column = call.value("column");
    if (call.has("rename"))
        correction.name = call.value("rename");
    if (call.has("type")) {
        correction.type = typeFromKey(call.value("type"));
        if (!correction.type || correction.type == ValueType::Binary)
            return call.badValue("type", Tr::tr("one of the types that --help lists"));
    }
    if (call.has("date-order")) {
        const QString order = call.value("date-order");
        if (order != "day-first" && order != "month-first")
            return call.badValue("date-order", Tr::tr("day-first or month-first"));
        correction.dateOrder = order == "day-first" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    if (correction.column.isEmpty() == (correction.name || correction.type || correction.dateOrder))
        return Error{Tr::tr("--column goes with --rename, --type or --date-order.")};
    return Done{};
}

Result<Correction> readCorrection(const Call& call)
{
    Correction correction;
    if (call.has("header-row")) {
        bool isNumber = false;
        correction.headerRow = call.value("header-row").toInt(&isNumber);
        if (!isNumber || *correction.headerRow < 0)
            return call.badValue("header-row", Tr::tr("a row number, or 0"));
    }
    if (const Status column = readColumnCorrection(call, correction); !column)
        return column.error();
    if (call.has("forget") == (correction.headerRow || !correction.column.isEmpty()))
        return Error{Tr::tr("Give either a correction (--header-row or --column) or --forget.")};
    return correction;
}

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

Status applyCorrection(const Call& call, Correction correction)
{
    const auto opened = openSource(call.sources);
    const auto table = opened ? tableToCorrect(*opened, call.value("table")) : opened.error();
    if (!table)
        return table.error();
    if (call.has("forget"))
        return forgetCorrections(*table);

    if (!correction.column.isEmpty()) {
        const auto column = columnToCorrect(*opened, table->table, correction.column);
        if (!column)
            return column.error();
        correction.column = *column;
    }
    return rememberCorrection(*table, correction);
}

ExitStatus correctTable(const Call& call)
{
    const auto correction = readCorrection(call);
    if (const Status applied = correction ? applyCorrection(call, *correction) : correction.error(); !applied)
        return refuse(applied.error());
    print(call.has("forget") ? Tr::tr("Corrections forgotten.\n\n") : Tr::tr("Correction remembered.\n\n"));
    return showSchema(call);
}

} // namespace

Command correctCommand()
{
    return {"correct",
            "SOURCE... OPTION...",
            Tr::tr("Correct or confirm how a file is read"),
            {{{"table"}, "NAME", Tr::tr("The table to correct, where there are several")},
             {{"header-row"}, "N", Tr::tr("The row that holds the column names; 0 for none")},
             {{"column"}, "NAME", Tr::tr("The column to correct")},
             {{"rename"}, "NAME", Tr::tr("Its new name")},
             {{"type"}, "TYPE", Tr::tr("text, integer, decimal, real, boolean, date, time or datetime")},
             {{"date-order"}, "ORDER", Tr::tr("day-first or month-first")},
             {{"forget"}, "", Tr::tr("Drop the table's corrections")}},
            correctTable};
}

} // namespace querent::cli
