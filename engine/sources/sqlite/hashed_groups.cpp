#include "engine/sources/sqlite/hashed_groups.h"

#include "engine/sources/sqlite/grouped_query.h"
#include "engine/sources/sqlite/slices.h"

#include <sqlite3.h>

#include <future>
#include <span>
#include <unordered_map>

namespace querent::sqlite {
namespace {

constexpr std::size_t mostHashedGroups = 100'000;
constexpr std::size_t longestHashedKey = 1000;
constexpr const char* talliesType = "tallies";

using Arguments = std::span<sqlite3_value*>;

/// Holds any of SQLite's integers and reals exactly.
struct Number {
    long double value = 0;
    bool isWhole = true;
};

struct Tally {
    enum Part { Count, Sum, Min, Max, Parts };

    void add(Number number)
    {
        const bool isFirst = parts[Count].value++ == 0;
        parts[Sum] = {parts[Sum].value + number.value, parts[Sum].isWhole && number.isWhole};
        if (isFirst || number.value < parts[Min].value)
            parts[Min] = number;
        if (isFirst || number.value > parts[Max].value)
            parts[Max] = number;
    }

    std::array<Number, Parts> parts;
};

struct TalliedGroup {
    std::vector<std::shared_ptr<sqlite3_value>> keys;
    std::vector<Tally> tallies;
};

/// Keys that SQLite takes for equal, such as 1 and 1.0, are kept apart here and come together afterwards.
struct Tallies {
    std::size_t keyCount = 0;
    std::vector<TalliedGroup> groups;
    std::unordered_map<std::string, std::size_t> places;
    std::string key;

    void appendToKey(sqlite3_value* value)
    {
        const auto append = [&](const auto& number) {
            key.append(reinterpret_cast<const char*>(&number), sizeof number);
        };
        const int type = sqlite3_value_type(value);
        key += static_cast<char>(type);
        if (type == SQLITE_INTEGER) {
            append(sqlite3_value_int64(value));
        } else if (type == SQLITE_FLOAT) {
            append(sqlite3_value_double(value));
        } else if (type != SQLITE_NULL) {
            // In a UTF-16 database, asking a text's size converts it, so it is converted first.
            const auto* bytes = static_cast<const char*>(type == SQLITE_TEXT ? sqlite3_value_text(value)
                                                                             : sqlite3_value_blob(value));
            const int size = sqlite3_value_bytes(value);
            append(size);
            key.append(bytes, bytes + size);
        }
    }

    /// False where SQLite had better do it.
    bool add(Arguments keys, Arguments amounts)
    {
        key.clear();
        for (sqlite3_value* value : keys)
            appendToKey(value);
        const auto [place, isNew] = places.try_emplace(key, groups.size());
        if (isNew) {
            groups.push_back({{}, std::vector<Tally>(amounts.size())});
            for (sqlite3_value* value : keys)
                groups.back().keys.emplace_back(sqlite3_value_dup(value), sqlite3_value_free);
        }
        std::vector<Tally>& tallies = groups[place->second].tallies;
        for (std::size_t at = 0; at < amounts.size(); ++at) {
            const int type = sqlite3_value_type(amounts[at]);
            if (type == SQLITE_INTEGER)
                tallies[at].add({static_cast<long double>(sqlite3_value_int64(amounts[at]))});
            else if (type == SQLITE_FLOAT)
                tallies[at].add({sqlite3_value_double(amounts[at]), false});
            else if (type != SQLITE_NULL)
                return false;
        }
        return groups.size() <= mostHashedGroups && key.size() <= longestHashedKey;
    }
};

/// SQL has no way to spell a pointer, so a user who calls these functions gets only an error.
Tallies* talliesIn(sqlite3_value* argument)
{
    return static_cast<Tallies*>(sqlite3_value_pointer(argument, talliesType));
}

/// querent_tally(tallies, keys…, amounts…)
void tallyRow(sqlite3_context* context, int count, sqlite3_value** values)
{
    Tallies* tallies = count > 0 ? talliesIn(values[0]) : nullptr;
    const Arguments all(values, count);
    if (!tallies || !tallies->add(all.subspan(1, tallies->keyCount), all.subspan(1 + tallies->keyCount)))
        sqlite3_result_error(context, "these rows cannot be tallied", -1);
}

/// querent_tallied(tallies, group, column), where the keys' columns come before the parts of each tally.
void readTally(sqlite3_context* context, int, sqlite3_value** values)
{
    const Tallies* tallies = talliesIn(values[0]);
    if (!tallies)
        return sqlite3_result_error(context, "there are no tallies", -1);
    const TalliedGroup& group = tallies->groups[sqlite3_value_int(values[1])];
    const std::size_t column = sqlite3_value_int(values[2]);
    if (column < group.keys.size())
        return sqlite3_result_value(context, group.keys[column].get());
    const auto& parts = group.tallies[(column - group.keys.size()) / Tally::Parts].parts;
    const std::size_t part = (column - group.keys.size()) % Tally::Parts;
    if (part != Tally::Count && parts[Tally::Count].value == 0)
        return;
    if (parts[part].isWhole && std::abs(parts[part].value) <= INT64_MAX)
        sqlite3_result_int64(context, static_cast<std::int64_t>(parts[part].value));
    else
        sqlite3_result_double(context, static_cast<double>(parts[part].value));
}

/// Whether SQLite would sort the rows. It must if a collation, which tallies lose, makes different texts one
/// group.
bool sortsPlainGroups(Connection& connection, const QString& sql)
{
    const Prepared program = connection.prepare("EXPLAIN " + sql);
    enum { Opcode = 1, Detail = 5 };
    const auto cell = [&](int column) {
        return QByteArray(
            reinterpret_cast<const char*>(sqlite3_column_text(program.statement.get(), column)));
    };
    bool sorts = false;
    bool compares = false;
    while (program.statement && sqlite3_step(program.statement.get()) == SQLITE_ROW) {
        // "k(2,B,NOCASE)" names each key's collation, with B for the usual one.
        const QByteArray keys = cell(Detail);
        if (cell(Opcode) == "Compare"
            && keys.mid(keys.indexOf(',')).replace(",B", "").replace(",-B", "") != ")")
            return false;
        sorts |= cell(Opcode) == "OpenPseudo" && !compares;
        compares |= cell(Opcode) == "Compare";
    }
    return sorts;
}

/// Reads rows into the tallies, and says whether they all could be.
bool tallyRows(Connection& connection, const QString& sql, Tallies& tallies)
{
    const Prepared reading = connection.prepare(sql);
    if (!reading.statement)
        return false;
    sqlite3_bind_pointer(reading.statement.get(), 1, &tallies, talliesType, nullptr);
    return sqlite3_step(reading.statement.get()) == SQLITE_ROW;
}

/// The same, with a connection for each slice of the table. A group may then be there once for each.
bool tallySlices(Connection& connection, const QStringList& slices, const QString& sql, Tallies& tallies)
{
    std::vector<std::future<std::optional<Tallies>>> others;
    for (const QString& slice : slices.mid(1)) {
        others.push_back(std::async(std::launch::async, [&, slice]() -> std::optional<Tallies> {
            Tallies part{tallies.keyCount};
            const std::unique_ptr<Connection> twin = connection.twin();
            return twin && tallyRows(*twin, slice + sql, part) ? std::optional(std::move(part))
                                                               : std::nullopt;
        }));
    }
    Tallies first{tallies.keyCount};
    bool whole = tallyRows(connection, slices.first() + sql, first);
    for (auto& other : others) {
        std::optional<Tallies> part = other.get();
        whole = whole && part;
        if (whole)
            std::ranges::move(part->groups, std::back_inserter(first.groups));
    }
    tallies.groups = std::move(first.groups);
    // Each connection took its own lock, so a writer may have come between them.
    return whole && connection.isCurrent();
}

QString talliesTable(const GroupedQuery& query)
{
    QStringList names;
    for (int key = 0; key < query.keys.size(); ++key)
        names << QString("k%1").arg(key);
    for (int amount = 0; amount < query.amounts.size(); ++amount)
        names << QString("count%1 sum%1 min%1 max%1").arg(amount).split(' ');
    QStringList cells;
    for (int column = 0; column < names.size(); ++column)
        cells << QString("querent_tallied(?1, place, %1)").arg(column);
    return QString("WITH RECURSIVE places(place) AS (SELECT 0 WHERE ?2 > 0 UNION ALL SELECT place + 1 FROM "
                   "places WHERE place + 1 < ?2), "
                   "tallies(%1) AS (SELECT %2 FROM places) ")
        .arg(names.join(", "), cells.join(", "));
}

} // namespace

void addGroupFunctions(sqlite3* handle)
{
    sqlite3_create_function(handle, "querent_tally", -1, SQLITE_UTF8, nullptr, nullptr, tallyRow,
                            [](sqlite3_context*) {});
    sqlite3_create_function(handle, "querent_tallied", 3, SQLITE_UTF8, nullptr, readTally, nullptr, nullptr);
}

std::optional<Prepared> withHashedGroups(Connection& connection, const QString& sql)
{
    const std::optional<GroupedQuery> query = groupedQuery(sql);
    if (!query || !sortsPlainGroups(connection, sql))
        return std::nullopt;
    const QString reading = QString("SELECT querent_tally(?1, %1) %2")
                                .arg((query->keys + query->amounts).join(", "), query->rows);
    Prepared rest = connection.prepare(talliesTable(*query) + query->overTallies);
    if (!rest.statement)
        return std::nullopt;
    auto* tallies = new Tallies{static_cast<std::size_t>(query->keys.size())};
    sqlite3_bind_pointer(rest.statement.get(), 1, tallies, talliesType,
                         [](void* owned) { delete static_cast<Tallies*>(owned); });
    const QStringList slices = slicesOf(connection, query->table, reading);
    if (!(slices.isEmpty() ? tallyRows(connection, reading, *tallies)
                           : tallySlices(connection, slices, reading, *tallies)))
        return std::nullopt;
    sqlite3_bind_int64(rest.statement.get(), 2, std::ssize(tallies->groups));
    return rest;
}

} // namespace querent::sqlite
