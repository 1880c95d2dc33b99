#include "engine/answer/figure_background.h"
#include "engine/answer/format.h"
#include "engine/answer/sql_reads.h"
#include "engine/answer/sql_words.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/pipeline/nodes/nodes.h"

namespace querent::pipeline {
namespace {

constexpr std::int64_t mostValuesInASplit = 30;

/// What importing assumed about the tables and columns that the answer reads.
QStringList importCautions(const Run& run, const std::vector<ColumnId>& columns)
{
    const Catalog& catalog = run.catalog();
    QStringList cautions;
    for (const ColumnId id : columns)
        cautions << catalog.column(id).caution;
    for (int index = 0; index < std::ssize(catalog.tables); ++index) {
        const Table& table = catalog.tables[index];
        if (!run.checked->verdict.tables.contains(table.name))
            continue;
        QStringList origins{table.name};
        for (const int origin : table.madeFrom)
            origins << catalog.tables[origin].name;
        const auto bearsOnAnswer = [&](const ImportNote& note) {
            return note.column.isEmpty() || std::ranges::any_of(columns, [&](ColumnId id) {
                       return id.table == index && catalog.column(id).name == note.column;
                   });
        };
        for (const Receipt& receipt : run.request.dataset->opened.receipts) {
            for (const ImportNote& note : receipt.notes) {
                if (note.caution && origins.contains(receipt.table) && bearsOnAnswer(note))
                    cautions << note.text;
            }
        }
    }
    return cautions;
}

bool makesGoodSplit(const Column& column)
{
    const Profile& profile = column.profile;
    return column.role == Role::Category && profile.missing == 0 && profile.distinct > 1
           && profile.distinct <= mostValuesInASplit;
}

/// A column of a table that the answer does not read needs that table's name: "employee title".
QString splitLabel(const Catalog& catalog, ColumnId id, bool withTable)
{
    const QString column = spokenName(catalog.column(id).name);
    const QString thing = singular(spokenName(catalog.tables[id.table].name));
    return withTable && !column.contains(thing) ? thing + ' ' + column : column;
}

/// A category of the tables read, or of one that they refer to, which the answer does not use yet.
QString nextSplit(const Run& run, const std::vector<ColumnId>& used)
{
    if (run.charted->view.meaning().shape == ResultMeaning::Shape::Listing)
        return {};
    const Catalog& catalog = run.catalog();
    QStringList read = run.checked->verdict.tables;
    // Where the answer names a table's rows, that table's categories split nothing further.
    QStringList named;
    for (const ColumnId id : used) {
        const Column& column = catalog.column(id);
        if (column.role == Role::Label
            || (column.role == Role::Category && column.profile.distinct > mostValuesInASplit))
            named << catalog.tables[id.table].name;
    }
    read.removeIf([&](const QString& table) { return named.contains(table); });
    QStringList parents;
    for (const Join& join : catalog.joins) {
        const QString& parent = catalog.tables[join.parent].name;
        if (join.parentUnique && read.contains(catalog.tables[join.child].name) && !named.contains(parent))
            parents << parent;
    }
    for (const QStringList& tables : {read, parents}) {
        for (const ColumnId id : columnsOf(catalog, tables)) {
            if (makesGoodSplit(catalog.column(id)) && std::ranges::count(used, id) == 0)
                return splitLabel(catalog, id, !read.contains(catalog.tables[id.table].name));
        }
    }
    return {};
}

QString explanationOf(const Run& run)
{
    if (run.draft->planned)
        return run.draft->planned->explanation;
    if (run.checked->tree)
        return describeSelect(*run.checked->tree);
    const QStringList& tables = run.checked->verdict.tables;
    return tables.isEmpty() ? Tr::tr("Works out values without reading a table.")
                            : Tr::tr("Reads %1.").arg(listInWords(tables));
}

} // namespace

Outcome<Report> formatResults(const Run& run, Span& span)
{
    const ResultView& view = run.charted->view;
    const auto& planned = run.draft->planned;
    const std::vector<ColumnId> columns =
        planned ? planned->columnsUsed
                : columnsRead(run.checked->tree, run.catalog(), run.checked->verdict.tables);

    const QStringList background =
        backgroundOf(view, {run.checked->sql, bool(planned), run.catalog(), run.source(), run.stop});
    Report report{summarise(view, nextSplit(run, columns), background), explanationOf(run),
                  planned ? planned->notices : run.checked->notices};
    if (view.table().truncated)
        report.notices << Tr::tr("The result was cut at the row limit of %1; more rows exist.")
                              .arg(formatCount(view.rowCount()));
    report.notices << run.charted->chart.notice << importCautions(run, columns);
    report.notices.removeAll(QString());
    report.notices.removeDuplicates();

    span.input = {{Tr::tr("rows"), formatCount(view.rowCount())}};
    span.output = {{Tr::tr("headline"), report.summary.headline},
                   {Tr::tr("takeaways"), report.summary.takeaways.join('\n')},
                   {Tr::tr("explanation"), report.explanation},
                   {Tr::tr("notices"), report.notices.join('\n')}};
    return report;
}

} // namespace querent::pipeline
