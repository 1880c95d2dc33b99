#include "engine/catalog/name.h"
#include "engine/catalog/roles.h"

namespace querent::catalog {
namespace {

bool isMostlyDistinct(const Table& table, const Column& column)
{
    return column.profile.distinct * 2 > table.rowCount;
}

/// The column that holds a part of a person's name: "fname", "Customer First Name".
int findNamePart(const Table& table, const char* list)
{
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        const QStringList words = Name(table.columns[index].name).words();
        const QString ending = words.mid(std::max<qsizetype>(0, words.size() - 2)).join(QString());
        if (table.columns[index].type == ValueType::Text && isListed(list, ending))
            return index;
    }
    return -1;
}

enum class Fitness { None, Distinct, Described, OtherName, Person, NamedAsTable, OwnName };

Fitness labelFitness(const Table& table, int index, const Tally& tally)
{
    const Column& column = table.columns[index];
    if (column.type != ValueType::Text || column.role == Role::Key || column.role == Role::Flag
        || tally.isProse())
        return Fitness::None;
    const Name name(column.name);
    const Name tableName(table.name);
    const QString stem = name.stem();
    const bool distinct = isMostlyDistinct(table, column);
    const bool hasKey = std::ranges::any_of(
        table.columns, [](const Column& other) { return other.role == Role::Key && other.profile.unique; });
    if (name.endsWith("name") && !name.has("otherName")) {
        const bool isOwn = stem.isEmpty() || tableName.isCalled(stem) || tableName.joined().startsWith(stem);
        // A bare "title" is as often a job's or a person's form of address.
        if (isOwn && (distinct || (hasKey && name.joined() != "title")))
            return name.joined() == "title" ? Fitness::OtherName : Fitness::OwnName;
        return distinct ? Fitness::OtherName : Fitness::None;
    }
    if (!distinct)
        return Fitness::None;
    if (tableName.isCalled(name.joined()))
        return Fitness::NamedAsTable;
    if (name.endsWith("description") && table.columns.size() <= 4 && !stem.startsWith("other"))
        return Fitness::Described;
    const bool leads = index == 0 || (index == 1 && table.columns.front().role == Role::Key);
    return leads && column.profile.unique && !name.has("note") && !tableName.has("note") ? Fitness::Distinct
                                                                                         : Fitness::None;
}

/// A thing and a time that identify a row, where most things have a row for most times.
std::vector<int> findPanelKey(const Reader& reader, const Table& table)
{
    constexpr std::int64_t sparsest = 3;
    int tries = 6;
    for (int time = 0; time < std::ssize(table.columns); ++time) {
        for (int thing = 0; thing < std::ssize(table.columns) && table.columns[time].role == Role::Time;
             ++thing) {
            const Column& column = table.columns[thing];
            const std::int64_t cells = column.profile.distinct * table.columns[time].profile.distinct;
            const bool isThing =
                column.role == Role::Key || column.role == Role::Label || column.role == Role::Category;
            if (isThing && column.profile.missing == 0 && cells * 5 >= table.rowCount * 4
                && cells <= table.rowCount * sparsest && tries-- > 0 && reader.isUnique(table, {thing, time}))
                return {thing, time};
        }
    }
    return {};
}

} // namespace

void chooseLabel(Table& table, const Tallies& tallies)
{
    const int first = findNamePart(table, "firstName");
    const int last = findNamePart(table, "lastName");
    Fitness best = Fitness::None;
    if (first >= 0 && last >= 0) {
        best = Fitness::Person;
        table.label = {first, last};
    }
    for (int index = 0; index < std::ssize(table.columns); ++index) {
        const Fitness fitness = labelFitness(table, index, tallies[index]);
        const bool isPart = table.label.size() == 2 && (index == first || index == last);
        if (fitness > best && !isPart) {
            best = fitness;
            table.label = {index};
        }
    }
    for (const int index : table.label)
        table.columns[index].role = Role::Label;
}

std::vector<int> findKey(const Reader& reader, const Table& table)
{
    // Beside keys that repeat, timestamps are unique only by chance.
    const bool isSeries = std::ranges::count(table.columns, Role::Key, &Column::role) == 0;
    for (const Role role : {Role::Key, Role::Label, Role::Time}) {
        if (role == Role::Time && !isSeries)
            break;
        for (int index = 0; index < std::ssize(table.columns); ++index) {
            const Column& column = table.columns[index];
            if (column.role == role && column.profile.unique && column.profile.missing == 0
                && (role != Role::Label || table.label.size() == 1))
                return {index};
        }
    }
    return findPanelKey(reader, table);
}

} // namespace querent::catalog
