#include "engine/catalog/catalog.h"

#include "engine/catalog/cache.h"
#include "engine/catalog/joins.h"
#include "engine/catalog/name.h"
#include "engine/catalog/roles.h"
#include "engine/core/tr.h"
#include "engine/sources/results.h"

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
        if (join.child == table)
            mark(join.childColumns);
        if (join.parent == table)
            mark(join.parentColumns);
    }
    return linked;
}

void indexValues(Table& table, int place, const Tallies& tallies, ValueIndex::Data& values)
{
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        Column& column = table.columns[index];
        const Tally& tally = tallies[index];
        column.indexed = column.type == ValueType::Text && tally.complete && !tally.isProse()
                         && values.entries.size() + tally.values.size() <= mostValuesIndexed;
        for (std::size_t at = 0; column.indexed && at < tally.values.size(); ++at)
            values.add({place, index}, toText(tally.values[at].value), column.role == Role::Key);
    }
}

Status study(const Reader& reader, Catalog& catalog, ValueIndex::Data& values, const Progress& progress)
{
    const std::vector<TableSchema>& schemas = reader.source.tables();
    std::vector<Tallies> tallies;
    for (const TableSchema& schema : schemas) {
        if (progress)
            progress(Tr::tr("Studying %1").arg(schema.name),
                     static_cast<double>(tallies.size()) / static_cast<double>(schemas.size()));
        auto tallied = profileTable(reader, catalog.tables.emplace_back(outline(schema, schemas)));
        if (!tallied)
            return tallied.error();
        tallies.push_back(std::move(*tallied));
    }
    catalog.joins = findJoins(reader, catalog, tallies);
    for (int index = 0; index < std::ssize(catalog.tables); ++index) {
        Table& table = catalog.tables[index];
        assignRoles(table, tallies[index], linkedColumns(catalog, index));
        chooseLabel(table, tallies[index]);
        if (table.key.empty())
            table.key = findKey(reader, table);
        indexValues(table, index, tallies[index], values);
    }
    values.sort();
    // A cancelled query looks like a join or a key that does not hold.
    return reader.stop.stop_requested() ? Status(cancelledError()) : Done();
}

} // namespace

bool needsStudy(const Catalog& catalog, const QString& question)
{
    return std::ranges::any_of(catalog.tables, [&](const Table& table) {
        return table.studied == Table::Studied::NotYet && Name(table.name).isIn(question);
    });
}

Result<Catalog> buildCatalog(const OpenedSource& opened, Glossary glossary, const Progress& progress,
                             const std::stop_token& stop, const QString&)
{
    const QString path = opened.fingerprint.isEmpty() ? QString() : cachePath(opened.fingerprint, glossary);
    std::optional<Catalog> cached = path.isEmpty() ? std::nullopt : readCached(path);
    Catalog catalog = cached ? std::move(*cached) : Catalog();
    catalog.dialect = opened.source->dialect();
    catalog.paths = tablePaths(opened.source->tables());
    catalog.glossary = std::move(glossary);
    if (cached)
        return catalog;
    const auto values = std::make_shared<ValueIndex::Data>();
    if (const Status studied = study({*opened.source, stop}, catalog, *values, progress); !studied)
        return studied.error();
    catalog.values = ValueIndex(values);
    if (!path.isEmpty())
        writeCached(path, catalog, *values);
    return catalog;
}

} // namespace querent
