#include "app/cli/commands.h"
#include "app/cli/terminal.h"
#include "engine/answer/format.h"
#include "engine/answer/overview.h"
#include "engine/core/json.h"
#include "engine/core/tr.h"
#include "engine/core/type_keys.h"

namespace querent::cli {
namespace {

const Receipt* receiptOf(const Dataset& dataset, const Table& table)
{
    const std::vector<Receipt>& receipts = dataset.opened.receipts;
    const auto found = std::ranges::find(receipts, table.name, &Receipt::table);
    return found == receipts.end() ? nullptr : &*found;
}

QStringList namesOf(const Table& table, const std::vector<int>& columns)
{
    QStringList names;
    for (const int column : columns)
        names << table.columns[column].name;
    return names;
}

json::Text columnJson(const Column& column)
{
    return json::object({{"name", json::string(column.name)},
                         {"type", json::string(typeKey(column.type))},
                         {"role", json::string(roleKey(column.role))},
                         {"missing", json::integer(column.profile.missing)},
                         {"distinct", json::integer(column.profile.distinct)},
                         {"min", json::value(column.profile.min)},
                         {"max", json::value(column.profile.max)}});
}

json::Text receiptJson(const Receipt& receipt)
{
    const auto noteJson = [](const ImportNote& note) {
        return json::object({{"column", json::optionalString(note.column)},
                             {"text", json::string(note.text)},
                             {"caution", json::value(note.caution)}});
    };
    return json::object({{"file", json::string(receipt.file)},
                         {"rows_read", json::integer(receipt.rowsRead)},
                         {"rows_set_aside", json::integer(receipt.rowsSetAside)},
                         {"header_row", json::integer(receipt.headerRow)},
                         {"notes", json::array(receipt.notes, noteJson)}});
}

json::Text schemaJson(const Dataset& dataset)
{
    const Catalog& catalog = *dataset.catalog;
    const auto tableJson = [&](const Table& table) {
        const Receipt* receipt = receiptOf(dataset, table);
        return json::object({{"name", json::string(table.name)},
                             {"row_count", json::integer(table.rowCount)},
                             {"key", json::strings(namesOf(table, table.key))},
                             {"columns", json::array(table.columns, columnJson)},
                             {"receipt", receipt ? receiptJson(*receipt) : "null"}});
    };
    const auto joinJson = [&](const Join& join) {
        const Table& child = catalog.tables[join.child];
        const Table& parent = catalog.tables[join.parent];
        return json::object({{"child", json::string(child.name)},
                             {"child_columns", json::strings(namesOf(child, join.childColumns))},
                             {"parent", json::string(parent.name)},
                             {"parent_columns", json::strings(namesOf(parent, join.parentColumns))},
                             {"declared", json::value(join.declared)}});
    };
    return json::object({{"dialect", json::string(sql::dialectName(catalog.dialect))},
                         {"tables", json::array(catalog.tables, tableJson)},
                         {"joins", json::array(catalog.joins, joinJson)},
                         {"left_out", json::strings(dataset.opened.source->leftOut())}});
}

QString receiptText(const Receipt& receipt)
{
    const QString header =
        receipt.headerRow > 0 ? Tr::tr("header on row %1").arg(receipt.headerRow) : Tr::tr("no header");
    QString text = styled(Tr::tr("  From %1: %2 rows read, %3 set aside, %4.")
                              .arg(harmless(receipt.file), formatCount(receipt.rowsRead),
                                   formatCount(receipt.rowsSetAside), header),
                          Style::Faint)
                   + '\n';
    for (const ImportNote& note : receipt.notes)
        text += "  " + (note.caution ? styled("!", Style::Caution) : "•") + ' ' + harmless(note.text) + '\n';
    return text;
}

QString columnsText(const Table& table)
{
    std::vector<TextColumn> text{{Tr::tr("column")}, {Tr::tr("type")}, {Tr::tr("role")}, {Tr::tr("values")}};
    for (const Column& column : table.columns) {
        text[0].cells << column.name;
        text[1].cells << typeKey(column.type);
        text[2].cells << roleKey(column.role);
        text[3].cells << describeValues(column);
    }
    return textTable(text);
}

QString joinsText(const Catalog& catalog)
{
    const auto end = [&](int table, const std::vector<int>& columns) -> QString {
        return catalog.tables[table].name + '.' + namesOf(catalog.tables[table], columns).join(", ");
    };
    std::vector<TextColumn> text{{Tr::tr("from")}, {Tr::tr("to")}, {Tr::tr("rows")}, {Tr::tr("found")}};
    for (const Join& join : catalog.joins) {
        text[0].cells << end(join.child, join.childColumns);
        text[1].cells << end(join.parent, join.parentColumns);
        text[2].cells << Tr::tr("%1 to %2")
                             .arg(join.childUnique ? Tr::tr("one") : Tr::tr("many"),
                                  join.parentUnique ? Tr::tr("one") : Tr::tr("many"));
        text[3].cells << (join.declared ? Tr::tr("declared") : Tr::tr("inferred"));
    }
    return styled(Tr::tr("Joins"), Style::Strong) + '\n' + textTable(text);
}

QString schemaText(const Dataset& dataset)
{
    QStringList blocks;
    for (const Table& table : dataset.catalog->tables) {
        const Receipt* receipt = receiptOf(dataset, table);
        const QString rows =
            table.rowCount == 1 ? Tr::tr("1 row") : Tr::tr("%1 rows").arg(formatCount(table.rowCount));
        blocks << styled(harmless(table.name), Style::Strong) + "  " + rows + '\n' + columnsText(table)
                      + (receipt ? receiptText(*receipt) : QString());
    }
    if (!dataset.catalog->joins.empty())
        blocks << joinsText(*dataset.catalog);
    for (const QString& sentence : dataset.opened.source->leftOut())
        blocks << styled("!", Style::Caution) + ' ' + harmless(sentence) + '\n';
    return blocks.join('\n');
}

} // namespace

ExitStatus showSchema(const Call& call)
{
    const DatasetHandle dataset = openSources(call);
    if (!dataset)
        return WrongCall;
    printBytes(call.json ? schemaJson(*dataset).append('\n') : schemaText(*dataset).toUtf8());
    return Succeeded;
}

Command schemaCommand()
{
    return {"schema",
            "SOURCE...",
            Tr::tr("Show tables, columns, joins and how files were read"),
            {jsonOption()},
            showSchema};
}

} // namespace querent::cli
