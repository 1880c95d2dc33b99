#include "engine/catalog/catalog.h"

#include "engine/catalog/cache.h"
#include "engine/catalog/joins.h"
#include "engine/catalog/name.h"
#include "engine/catalog/roles.h"
#include "engine/catalog/stored_profile.h"
#include "engine/core/tr.h"
#include "engine/import/job.h"
#include "engine/sources/results.h"

#include <QSet>

namespace querent {
namespace {

using namespace catalog;

constexpr std::size_t mostValuesIndexed = 2'000'000;

Table outline(const TableSchema& schema, const std::vector<TableSchema>& all)
{
    Table table{.name = schema.name, .origin = schema.origin};
    for (const ColumnSchema& column : schema.columns)
        table.columns.push_back({.name = column.name, .type = column.type, .unit = column.unit});
    table.key = columnIndexes(table, schema.primaryKey);
    for (const QString& name : schema.madeFrom) {
        if (const int origin = indexOfName(all, name); origin >= 0)
            table.madeFrom.push_back(origin);
    }
    return table;
}

std::vector<bool> linkedColumns(const Catalog& catalog, int table)
{
    std::vector<bool> linked(catalog.tables[table].columns.size());
    const auto mark = [&](const std::vector<int>& columns) {
        for (const int column : columns)
            linked[column] = true;
    };
    if (catalog.tables[table].key.size() == 1)
        mark(catalog.tables[table].key);
    for (const Join& join : catalog.joins) {
        // A month that helps to look something up is a month still.
        if (join.childColumns.size() > 1 && !join.declared)
            continue;
        if (join.child == table)
            mark(join.childColumns);
        if (join.parent == table)
            mark(join.parentColumns);
    }
    return linked;
}

/// The columns whose values the index is to hold. Those that it holds whole are marked.
std::vector<ColumnId> chooseIndexed(std::vector<Table>& tables, const std::vector<Tallies>& tallies)
{
    std::vector<ColumnId> chosen;
    std::size_t values = 0;
    for (int table = 0; table < std::ssize(tables); ++table) {
        for (int index = 0; index < std::ssize(tables[table].columns); ++index) {
            Column& column = tables[table].columns[index];
            const Tally& tally = tallies[table][index];
            const bool isTyped = column.type == ValueType::Text && !tally.isProse();
            const bool fits = values + tally.size() <= mostValuesIndexed;
            column.indexed = isTyped && fits && tally.complete;
            // A sample of a server's table lets its values be found, though none can be said to be absent.
            if (!isTyped || !fits || (!tally.complete && column.profile.exact))
                continue;
            chosen.push_back({table, index});
            values += tally.size();
        }
    }
    return chosen;
}

std::shared_ptr<IndexBlocks> writeIndex(const Catalog& catalog, const std::vector<ColumnId>& columns,
                                        const std::vector<Tallies>& tallies)
{
    std::size_t entries = 0;
    for (const ColumnId id : columns)
        entries += tallies[id.table][id.column].size();
    IndexWriter writer(entries);
    for (const ColumnId id : columns) {
        const Tally& tally = tallies[id.table][id.column];
        const bool isKey = catalog.column(id).role == Role::Key;
        for (const ValueCount& count : tally.values) {
            const std::string padded = toText(count.value).toStdString().append(files::Bytes::slack, '\0');
            writer.add(id, {padded.data(), padded.size() - files::Bytes::slack}, isKey);
        }
        for (const TextCount& count : tally.texts)
            writer.add(id, count.text, isKey);
    }
    return std::move(writer).finish();
}

/// The index is written, and then the catalog is cached, on a thread that ends with the index at the latest.
void indexAndCache(Catalog& catalog, std::vector<Tallies> tallies, const QString& path,
                   const QStringList& origins)
{
    std::vector<ColumnId> columns = chooseIndexed(catalog.tables, tallies);
    std::promise<std::shared_ptr<IndexBlocks>> written;
    const auto data = std::make_shared<ValueIndex::Data>(ValueIndex::Data{written.get_future()});
    data->writer = std::jthread([known = Catalog{.tables = catalog.tables, .joins = catalog.joins},
                                 columns = std::move(columns), tallies = std::move(tallies),
                                 written = std::move(written), path, origins,
                                 holdsTheTexts = catalog.imported.lock()]() mutable {
        const std::shared_ptr<IndexBlocks> blocks = writeIndex(known, columns, tallies);
        written.set_value(blocks);
        if (!path.isEmpty())
            writeCached(path, origins, known, blocks);
    });
    catalog.values = ValueIndex(data);
}

Result<std::vector<Tallies>> profileFiles(const Reader& reader, Catalog& catalog, const Progress& progress)
{
    std::vector<Tallies> tallies(catalog.tables.size());
    const files::Job job = files::Job(progress, reader.stop).part(0, 1, Tr::tr("Studying the tables"));
    const Status status = job.inParallel(tallies.size(), [&](std::size_t index) -> Status {
        const files::StoredTable* stored = reader.storedTable(index);
        Table& table = catalog.tables[index];
        Result<Tallies> tallied =
            stored ? profileStored(reader, table, *stored) : profileTable(reader, table);
        if (!tallied)
            return tallied.error();
        tallies[index] = std::move(*tallied);
        return Done();
    });
    if (!status)
        return status.error();
    return tallies;
}

Result<std::vector<Tallies>> profileServer(const Reader& reader, const OpenedSource& opened, Catalog& catalog,
                                           const Focus& focus, const Progress& progress)
{
    if (progress)
        progress(Tr::tr("Studying the tables"), 0.5);
    const QString path = cachePath(opened.identity, {});
    std::vector<Sighting> sightings = sightTables(reader, readSightings(path), focus);
    if (reader.stop.stop_requested())
        return cancelledError();
    writeSightings(path, opened.origins, sightings);
    std::vector<Tallies> tallies;
    for (std::size_t index = 0; index < sightings.size(); ++index) {
        profileFromSighting(catalog.tables[index], reader.source.tables()[index], sightings[index]);
        tallies.push_back(std::move(sightings[index].tallies));
    }
    return tallies;
}

/// A question may name a table through the glossary.
QString withMeanings(const QString& question, const Glossary& glossary)
{
    QString text = question;
    for (const Term& term : glossary.terms) {
        if (!question.isEmpty() && Name(term.phrase).isIn(question))
            text += ' ' + term.meaning;
    }
    return text;
}

bool namesUnstudied(const std::vector<Table>& tables, const QString& question)
{
    return !question.isEmpty() && std::ranges::any_of(tables, [&](const Table& table) {
        return table.studied == Table::Studied::NotYet && Name(table.name).isIn(question);
    });
}

/// The user's own descriptions outrank a server's comments.
void addComments(Glossary& glossary, const std::vector<TableSchema>& tables)
{
    QSet<QString> described;
    for (const Description& description : glossary.descriptions)
        described << description.subject.toLower();
    const auto add = [&](const QString& subject, const QString& comment) {
        if (!comment.isEmpty() && !described.contains(subject.toLower()))
            glossary.descriptions.push_back({subject, comment.simplified()});
    };
    for (const TableSchema& table : tables) {
        if (!table.onServer)
            continue;
        add(table.name, table.onServer->comment);
        for (const ColumnSchema& column : table.columns)
            add(table.name + '.' + column.name, column.comment);
    }
}

Status study(const Reader& reader, Catalog& catalog, const std::vector<Tallies>& tallies)
{
    catalog.joins = findJoins(reader, catalog, tallies);
    for (int index = 0; index < std::ssize(catalog.tables); ++index) {
        Table& table = catalog.tables[index];
        assignRoles(table, tallies[index], linkedColumns(catalog, index));
        chooseLabel(table, tallies[index]);
        if (table.key.empty())
            table.key = findKey(reader, table);
    }
    // A cancelled query looks like a join or a key that does not hold.
    return reader.stop.stop_requested() ? Status(cancelledError()) : Done();
}

} // namespace

bool needsStudy(const Catalog& catalog, const QString& question)
{
    return sql::isServer(catalog.dialect)
           && namesUnstudied(catalog.tables, withMeanings(question, catalog.glossary));
}

Result<Catalog> buildCatalog(const OpenedSource& opened, Glossary glossary, const Progress& progress,
                             const std::stop_token& stop, const QString& question)
{
    const QString path = opened.fingerprint.isEmpty() ? QString() : cachePath(opened.fingerprint, glossary);
    std::optional<Catalog> cached = path.isEmpty() ? std::nullopt : readCached(path);
    const Focus focus{withMeanings(question, glossary), cached.has_value()};
    if (cached && namesUnstudied(cached->tables, focus.question))
        cached.reset();
    const std::vector<TableSchema>& schemas = opened.source->tables();
    Catalog catalog = cached ? std::move(*cached) : Catalog();
    catalog.dialect = opened.source->dialect();
    catalog.paths = tablePaths(schemas);
    catalog.source = opened.source;
    catalog.imported = opened.imported;
    catalog.glossary = std::move(glossary);
    addComments(catalog.glossary, schemas);
    if (cached)
        return catalog;
    for (const TableSchema& schema : schemas)
        catalog.tables.push_back(outline(schema, schemas));
    const Reader reader{*opened.source, stop, opened.origins.value(0), opened.imported.get()};
    auto tallies = sql::isServer(catalog.dialect) ? profileServer(reader, opened, catalog, focus, progress)
                                                  : profileFiles(reader, catalog, progress);
    if (const Status studied = tallies ? study(reader, catalog, *tallies) : tallies.error(); !studied)
        return studied.error();
    indexAndCache(catalog, std::move(*tallies), path, opened.origins);
    return catalog;
}

} // namespace querent
