#include "engine/writer/schema_tools.h"

#include "engine/core/tr.h"
#include "engine/planner/schema/schema.h"
#include "engine/sql/guard.h"
#include "engine/sql/tokens.h"
#include "engine/writer/sql_text.h"

#include <QRegularExpression>

#include <numeric>

namespace querent {
namespace {

constexpr std::size_t sampleRowCount = 3;

/// The statement names the table, and never with a schema before it.
bool namesPlainly(const QString& sql, const QString& table, sql::Dialect dialect)
{
    const std::vector<writer::SqlToken> words = writer::sqlWords(sql, dialect);
    bool named = false;
    for (std::size_t at = 1; at < words.size(); ++at) {
        if (words[at].content.compare(table, Qt::CaseInsensitive) != 0)
            continue;
        if (words[at - 1].raw == u".")
            return false;
        named = true;
    }
    return named;
}

/// An engine's own tables and functions, which list every column. SQLite takes a text for a table's name too.
bool describesSchema(const writer::SqlToken& word, const Catalog& catalog)
{
    static const QRegularExpression own("^(sqlite|pragma|pg|duckdb)_|^(dbstat|information_schema)$|_to_xml",
                                        QRegularExpression::CaseInsensitiveOption);
    const bool mayName = word.isName() || catalog.dialect == sql::Dialect::Sqlite;
    return mayName && word.content.contains(own) && indexOfName(catalog.tables, word.content) < 0
           && (word.content.startsWith(u"sqlite_", Qt::CaseInsensitive)
               || std::ranges::none_of(catalog.tables, [&](const Table& table) {
                      return indexOfName(table.columns, word.content) >= 0;
                  }));
}

} // namespace

SchemaTools::SchemaTools(Grounds grounds, PrivacyFilter filter, QueryLimits limits, std::stop_token stop,
                         StandIns* standIns)
    : m_grounds(grounds), m_filter(std::move(filter)), m_limits(limits), m_stop(std::move(stop)),
      m_standIns(standIns)
{
}

writer::SchemaText SchemaTools::text() const
{
    return {m_grounds.catalog, m_filter, m_standIns ? *m_standIns : m_ownStandIns};
}

QString SchemaTools::visibleColumnList(int table) const
{
    QStringList names;
    for (const ColumnId id : text().visibleColumns(table))
        names << writer::quotedColumn(m_grounds.catalog, id);
    return names.isEmpty() ? "NULL AS nothing_shown" : names.join(", ");
}

Result<int> SchemaTools::tableNamed(const QString& name) const
{
    const int table = indexOfName(m_grounds.catalog.tables, name);
    if (table < 0)
        return Error{sql::unknownTable(name, tableNames(m_grounds.source.tables())).reason};
    return table;
}

Result<ColumnId> SchemaTools::columnNamed(const ColumnName& name) const
{
    const auto table = tableNamed(name.table);
    if (!table)
        return table.error();
    QStringList known;
    for (const ColumnId id : text().visibleColumns(*table)) {
        known << m_grounds.catalog.column(id).name;
        if (known.last().compare(name.column, Qt::CaseInsensitive) == 0)
            return id;
    }
    return Error{sql::unknownColumn(name.column, known).reason};
}

Result<SharedRows> SchemaTools::run(const QString& sql, std::size_t most) const
{
    const auto result =
        m_grounds.source.run(sql, {m_filter.sharesValues() ? most : 1, m_limits.timeout}, m_stop);
    if (!result)
        return Error{m_filter.failure(result.error()), result.error().kind};
    return m_filter.visibleRows(*result, most);
}

/// Puts a table of only the visible columns in the place of each that has hidden ones, so that no star,
/// position or row value can reach them.
Result<QString> SchemaTools::withoutHiddenColumns(const QString& sql, const QStringList& tables) const
{
    const Catalog& catalog = m_grounds.catalog;
    const PrivacyFilter hiding = m_filter.asLocal();
    QStringList stand;
    for (const QString& name : tables) {
        if (hiding.sharesAllOf(catalog, {name}))
            continue;
        if (!namesPlainly(sql, name, catalog.dialect))
            return Error{Tr::tr("The table %1 has hidden columns, so it can be read only by its plain name.")
                             .arg(sql::quoteName(name))};
        stand << QString("%1 AS (SELECT %2 FROM %3%1)")
                     .arg(sql::quoteName(name, catalog.dialect), visibleColumnList(*tableNamed(name)),
                          catalog.dialect == sql::Dialect::Sqlite ? "main." : "");
    }
    if (stand.isEmpty())
        return sql;
    return "WITH " + stand.join(", ") + " SELECT * FROM " + sql::bracketed(sql, catalog.dialect)
           + " AS asked";
}

Result<QString> SchemaTools::confined(const QString& sql) const
{
    sql::Verdict verdict = m_grounds.source.check(sql, m_stop);
    const Catalog& catalog = m_grounds.catalog;
    const bool hidesAny = !m_filter.asLocal().sharesEverything();
    // SQLite's list has the tables under a view, which hides what it must itself. And it reports what a WITH
    // query reads under that query's name, which may be another table's. So the words count instead.
    if (catalog.dialect == sql::Dialect::Sqlite)
        verdict.tables.clear();
    for (const writer::SqlToken& word : writer::sqlWords(sql, catalog.dialect)) {
        if (hidesAny && describesSchema(word, catalog))
            return Error{m_filter.names(sql::reachesOutside(word.content).reason)};

        const int table =
            catalog.dialect == sql::Dialect::Sqlite ? indexOfName(catalog.tables, word.content) : -1;
        if (table >= 0 && !verdict.tables.contains(catalog.tables[table].name))
            verdict.tables << catalog.tables[table].name;
    }
    const auto narrowed = withoutHiddenColumns(sql, verdict.tables);
    if (verdict.kind == sql::Verdict::Kind::Allowed && !narrowed)
        return narrowed.error();
    if (verdict.kind == sql::Verdict::Kind::Allowed && *narrowed != sql)
        verdict = m_grounds.source.check(*narrowed, m_stop);
    if (verdict.kind != sql::Verdict::Kind::Allowed)
        return Error{m_filter.names(verdict.reason)};
    return narrowed;
}

Result<SharedRows> SchemaTools::runQuery(const QString& sql) const
{
    const auto pivots = [](const writer::SqlToken& word) {
        return word.names("pivot") || word.names("pivot_wider");
    };
    if (!m_filter.sharesValues()
        && std::ranges::any_of(writer::sqlWords(sql, m_grounds.catalog.dialect), pivots))
        return Error{Tr::tr("A pivot names its columns after values, which are not shared.")};
    const auto allowed = confined(sql);
    return allowed ? run(*allowed, m_limits.maxRows) : allowed.error();
}

QStringList SchemaTools::relevantTables(const QString& question, std::size_t most) const
{
    const Planner& planner = m_grounds.planner;
    QStringList names;
    for (const int table :
         m_grounds.search.tables(planner.linkValues(planner.parse(question, QDate::currentDate())), most))
        names << m_grounds.catalog.tables[table].name;
    return names;
}

Result<std::vector<JoinFact>> SchemaTools::joinPath(const QString& fromTable, const QString& toTable) const
{
    const auto from = tableNamed(fromTable);
    const auto to = tableNamed(toTable);
    if (!from || !to)
        return from ? to.error() : from.error();
    const Error none{Tr::tr("No known joins lead from %1 to %2.").arg(fromTable, toTable)};
    const auto tree = planner::JoinGraph(m_grounds.catalog).connect({*from, *to}, {});
    if (!tree)
        return none;
    std::vector<JoinFact> path;
    for (const planner::Step& step : tree->route(*from, *to)) {
        const auto fact = text().join(m_grounds.catalog.joins[step.join]);
        if (!fact)
            return none;
        path.push_back(*fact);
    }
    return path;
}

Result<QString> SchemaTools::schema(const QStringList& tables) const
{
    std::vector<int> places(tables.isEmpty() ? m_grounds.catalog.tables.size() : 0);
    std::iota(places.begin(), places.end(), 0);
    for (const QString& name : tables) {
        const auto table = tableNamed(name);
        if (!table)
            return table.error();
        places.push_back(*table);
    }
    return text().tables(places);
}

Result<SharedRows> SchemaTools::distinctValues(const ColumnName& column, const QString& containing) const
{
    const auto id = columnNamed(column);
    if (!id)
        return id.error();
    const Column& asked = m_grounds.catalog.column(*id);
    const QString name = writer::quotedColumn(m_grounds.catalog, *id);
    const QString where =
        containing.isEmpty() || asked.type != ValueType::Text
            ? QString()
            : QString(" WHERE lower(%1) LIKE %2")
                  .arg(name, sql::quoteText('%' + containing.toLower() + '%', m_grounds.catalog.dialect));
    return run(QString("SELECT %1, count(*) AS row_count FROM %2%3 GROUP BY 1 ORDER BY 2 DESC, 1")
                   .arg(name, writer::quotedTable(m_grounds.catalog, id->table), where),
               m_limits.maxRows);
}

Result<SharedRows> SchemaTools::sampleRows(const QString& table) const
{
    const auto place = tableNamed(table);
    if (!place)
        return place.error();
    return run(QString("SELECT %1 FROM %2 LIMIT %3")
                   .arg(visibleColumnList(*place), writer::quotedTable(m_grounds.catalog, *place),
                        QString::number(sampleRowCount)),
               sampleRowCount);
}

Result<std::vector<JoinFact>> SchemaTools::foreignKeys(const QString& table) const
{
    const auto place = tableNamed(table);
    if (!place)
        return place.error();
    std::vector<JoinFact> facts;
    for (const Join& join : m_grounds.catalog.joins) {
        const auto fact = text().join(join);
        if (fact && (join.child == *place || join.parent == *place))
            facts.push_back(*fact);
    }
    return facts;
}

Result<ColumnFacts> SchemaTools::columnDetails(const ColumnName& column) const
{
    const auto id = columnNamed(column);
    if (!id)
        return id.error();
    const Catalog& catalog = m_grounds.catalog;
    const Column& asked = catalog.column(*id);
    return ColumnFacts{.name = asked.name,
                       .type = asked.type,
                       .role = asked.role,
                       .description = m_filter.prose(writer::descriptionOf(catalog, id->table, id->column),
                                                     catalog, {}, text().standIns),
                       .unique = asked.profile.unique,
                       .hasMissing = asked.profile.missing > 0,
                       .profile = m_filter.sharesValues() ? std::optional(asked.profile) : std::nullopt};
}

} // namespace querent
