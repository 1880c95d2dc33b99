#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/import/cells/markers.h"
#include "engine/import/cells/moment.h"
#include "engine/import/derived/derived.h"
#include "engine/import/formats/file_kind.h"
#include "engine/import/notes.h"
#include "engine/import/store/corrections.h"
#include "engine/sql/dialect.h"

#include <QFileInfo>

#include <span>

namespace querent::files {
namespace {

using Group = std::vector<const ImportedTable*>;

/// "Unit Price" and "unit_price" match, but "Tax" and "Tax %" do not.
QString matchingKey(const QString& name)
{
    return foldText(QString(name).replace('%', "percent").replace('#', "number"));
}

QSet<QString> matchingKeys(const ImportedTable& table)
{
    QSet<QString> keys;
    for (const QString& name : table.receipt.columns)
        keys << matchingKey(name);
    return keys;
}

/// The words of a table's label, without those that place it in a series.
QStringList seriesWords(const ImportedTable& table)
{
    QStringList words = splitName(table.label);
    words.removeIf([](const QString& word) {
        return word.front().isDigit() || word.size() == 1 || word == "sheet"
               || monthNamed(word.toStdString()) > 0;
    });
    return words;
}

/// A summary beside the months would count them twice.
bool isSummary(const ImportedTable& table)
{
    static const QStringList words{"all", "total", "totals", "summary", "combined", "overview", "ytd"};
    return std::ranges::any_of(splitName(table.label),
                               [](const QString& word) { return words.contains(word); });
}

/// Lists of ids and names share their columns by chance; figures and dates seldom do.
bool holdsFacts(const ImportedTable& table)
{
    return table.schema.columns.size() > 3
           || std::ranges::any_of(table.schema.columns, [](const ColumnSchema& column) {
                  return isCalendar(column.type) || (isNumeric(column.type) && !namesIdentifier(column.name));
              });
}

bool areSimilar(const ImportedTable& a, const ImportedTable& b)
{
    // sales.csv beside sales.xlsx is a copy.
    if (a.label == b.label && a.receipt.rowsRead == b.receipt.rowsRead
        && QFileInfo(a.receipt.file).suffix() != QFileInfo(b.receipt.file).suffix())
        return false;
    const QSet<QString> first = matchingKeys(a);
    const QSet<QString> second = matchingKeys(b);
    const qsizetype shared = (first & second).size();
    const qsizetype all = (first | second).size();
    if (seriesWords(a) == seriesWords(b))
        return 2 * shared >= all && (shared > 1 || all == 1)
               && (a.receipt.headerRow > 0 || shared == all || a.receipt.lastRow == 0);
    const bool nested = shared == std::min(first.size(), second.size());
    return holdsFacts(a) && isSummary(a) == isSummary(b)
           && (nested ? 4 * shared >= 3 * all : 5 * shared >= 4 * all)
           && (a.receipt.headerRow > 0 || a.receipt.lastRow == 0);
}

ValueType commonType(ValueType a, ValueType b)
{
    if (a != b && isNumeric(a) && isNumeric(b))
        return a == ValueType::Real || b == ValueType::Real ? ValueType::Real : ValueType::Decimal;
    return a == b ? a : isCalendar(a) && isCalendar(b) ? ValueType::DateTime : ValueType::Text;
}

struct StackedColumn {
    ColumnSchema schema;
    /// Its name in each table of the group; empty where that has no value for it.
    QStringList sources;
    bool typed = false;
    bool typesClash = false;
    bool unitsClash = false;

    void meet(const ColumnSchema& column)
    {
        const ValueType type = typed ? commonType(schema.type, column.type) : column.type;
        typesClash |= typed && type == ValueType::Text && schema.type != column.type;
        unitsClash |= schema.unit != Unit() && column.unit != Unit() && schema.unit != column.unit;
        schema.type = type;
        schema.unit = unitsClash || typesClash ? Unit() : schema.unit == Unit() ? column.unit : schema.unit;
        typed = true;
    }
};

std::vector<StackedColumn> matchColumns(const Group& group, UniqueNames& names)
{
    std::vector<StackedColumn> columns;
    QHash<QString, std::size_t> places;
    for (qsizetype member = 0; member < std::ssize(group); ++member) {
        QSet<QString> seen;
        for (const ColumnSchema& column : group[member]->schema.columns) {
            QString key = matchingKey(column.name);
            while (seen.contains(key))
                key += '+';
            seen << key;
            if (!places.contains(key)) {
                places[key] = columns.size();
                columns.push_back({{names.take(column.name)}, QStringList(std::ssize(group))});
            }
            if (group[member]->emptyColumns.contains(column.name))
                continue;
            columns[places[key]].sources[member] = column.name;
            columns[places[key]].meet(column);
        }
    }
    return columns;
}

bool inOneFile(const Group& group)
{
    return std::ranges::all_of(group, [&](const ImportedTable* table) {
        return table->receipt.file == group.front()->receipt.file;
    });
}

QString stackName(const Group& group, const UniqueNames& names)
{
    QStringList shared = seriesWords(*group.front());
    for (const ImportedTable* table : group)
        shared.removeIf([words = seriesWords(*table)](const QString& word) { return !words.contains(word); });
    const QString& file = group.front()->receipt.file;
    const QString name = tableName(inOneFile(group)   ? stemOf(file)
                                   : shared.isEmpty() ? "combined"
                                                      : shared.join('_'));
    return names.has(name) ? name + "_all" : name;
}

Notes describeStack(const Group& group, const std::vector<StackedColumn>& columns, const QString& origin)
{
    constexpr std::size_t mostNamed = 12;
    QStringList members;
    for (const ImportedTable* table : std::span(group).first(std::min(group.size(), mostNamed)))
        members << table->schema.name;
    if (group.size() > mostNamed)
        members << Tr::tr("%L1 more").arg(group.size() - mostNamed);
    Notes notes{{ImportNote::Topic::Layout,
                 {},
                 Tr::tr("This is %1 together; %2 says where each row is from.")
                     .arg(listInWords(members), quoted(origin)),
                 true}};
    for (const StackedColumn& column : columns) {
        const auto caution = [&](const QString& text) {
            notes.push_back({ImportNote::Topic::ColumnType, column.schema.name, text, true});
        };
        const QString name = quoted(column.schema.name);
        if (const qsizetype lacking = column.sources.indexOf(QString()); lacking >= 0 && column.typed)
            caution(Tr::tr("%1 is missing from %2 of the %3 tables, such as %4.")
                        .arg(name, QString::number(column.sources.count(QString())),
                             QString::number(group.size()), group[lacking]->schema.name));
        if (column.typesClash)
            caution(Tr::tr("%1 is text here, because its type differs between the tables.").arg(name));
        if (column.unitsClash)
            caution(Tr::tr("%1 is in different units or currencies in different tables.").arg(name));
    }
    return notes;
}

ImportedTable stack(const ImportedTables& all, const Group& group, UniqueNames& tableNames)
{
    UniqueNames names;
    const std::vector<StackedColumn> columns = matchColumns(group, names);
    const QString origin = names.take(inOneFile(group) ? "sheet" : "file");
    ImportedTable derived;
    TableSchema& schema = derived.schema;
    Receipt& receipt = derived.receipt;
    schema = {.name = tableNames.take(stackName(group, tableNames)), .origin = TableSchema::Origin::Stacked};
    receipt = {.table = schema.name,
               .file = group.front()->receipt.file,
               .headerRow = group.front()->receipt.headerRow,
               .notes = describeStack(group, columns, origin),
               .part = stackMark + group.front()->receipt.part};
    // Confirming a stack settles what it is made of, but not how its columns match.
    if (Result<FileCorrections> given = loadCorrections(receipt.file);
        given && (*given)[receipt.part].headerRow)
        receipt.notes.front().caution = false;
    QSet<QString> labels;
    for (const ImportedTable* table : group)
        labels << table->label;

    QStringList selects;
    Stacking& stacking = derived.stacking;
    stacking.columns.resize(columns.size());
    for (qsizetype member = 0; const ImportedTable* table : group) {
        QStringList items;
        for (auto places = stacking.columns.begin(); const StackedColumn& column : columns) {
            const QString& source = column.sources[member];
            (places++)->push_back(indexOfName(table->schema.columns, source));
            items << (source.isEmpty() ? "NULL" : sql::quoteName(source))
                         + (column.schema.type == ValueType::Text ? "::VARCHAR" : "") + " AS "
                         + sql::quoteName(column.schema.name);
        }
        stacking.members.push_back(static_cast<int>(table - all.data()));
        stacking.origins << (labels.size() == std::ssize(group) ? table->label : table->schema.name);
        items << sql::quoteText(stacking.origins.last()) + " AS " + sql::quoteName(origin);
        selects << "SELECT " + items.join(", ") + " FROM " + sql::quoteName(table->schema.name);
        schema.madeFrom << table->schema.name;
        receipt.rowsRead += table->receipt.rowsRead;
        receipt.rowsSetAside += table->receipt.rowsSetAside;
        ++member;
    }
    for (const StackedColumn& column : columns)
        schema.columns.push_back(column.schema);
    schema.columns.push_back({origin});
    derived.select = selects.join(" UNION ALL ");
    return derived;
}

} // namespace

ImportedTables stackSimilar(const ImportedTables& tables, UniqueNames& names)
{
    std::vector<Group> groups;
    for (const ImportedTable& table : tables) {
        if (table.designed)
            continue;
        const auto group =
            std::ranges::find_if(groups, [&](const Group& each) { return areSimilar(*each.front(), table); });
        (group == groups.end() ? groups.emplace_back() : *group).push_back(&table);
    }
    ImportedTables stacks;
    for (const Group& group : groups) {
        if (group.size() > 1)
            stacks.push_back(stack(tables, group, names));
    }
    return stacks;
}

} // namespace querent::files
