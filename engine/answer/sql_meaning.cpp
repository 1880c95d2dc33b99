#include "engine/answer/sql_meaning.h"

#include "engine/answer/sql_reads.h"
#include "engine/answer/sql_words.h"
#include "engine/answer/tree_walk.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"

#include <QHash>

#include <algorithm>

namespace querent {
namespace {

constexpr qsizetype longestScope = 60;

/// Rounding, casts and defaults change nothing about what a value stands for.
const sql::Expr& unwrapped(const sql::Expr& expr)
{
    static const QStringList wrappers{"round", "coalesce", "ifnull"};
    const bool wraps = expr.kind == sql::Expr::Kind::Cast
                       || (expr.kind == sql::Expr::Kind::Call && wrappers.contains(expr.name));
    return wraps && !expr.args.empty() ? unwrapped(expr.args[0]) : expr;
}

std::optional<TimeGrain> grainOfCall(const sql::Expr& call)
{
    static const QHash<QString, TimeGrain> periods{{"day", TimeGrain::Day},
                                                   {"week", TimeGrain::Week},
                                                   {"month", TimeGrain::Month},
                                                   {"quarter", TimeGrain::Quarter},
                                                   {"year", TimeGrain::Year}};
    static const QHash<QString, TimeGrain> parts{
        {"year", TimeGrain::Year},      {"%Y", TimeGrain::Year},
        {"%Y-%m", TimeGrain::Month},    {"month", TimeGrain::MonthOfYear},
        {"%m", TimeGrain::MonthOfYear}, {"quarter", TimeGrain::QuarterOfYear},
        {"day", TimeGrain::DayOfMonth}, {"isodow", TimeGrain::DayOfWeek},
        {"hour", TimeGrain::HourOfDay}, {"%H", TimeGrain::HourOfDay}};
    if (call.kind != sql::Expr::Kind::Call)
        return std::nullopt;
    const auto& grains = call.name == "date_trunc" ? periods : parts;
    QStringList keys{call.name};
    if (call.name == "date_trunc" || call.name == "date_part" || call.name == "strftime") {
        for (const sql::Expr& arg : call.args)
            keys << (call.name == "strftime" ? toText(arg.value) : toText(arg.value).toLower());
    }
    const auto key = std::ranges::find_if(keys, [&](const QString& k) { return grains.contains(k); });
    return key == keys.end() ? std::nullopt : std::optional(grains.value(*key));
}

bool isPlainDate(const Value& value)
{
    constexpr qsizetype isoLength = 10;
    return toDate(value).isValid() && toText(value).size() == isoLength;
}

/// SQLite has no date type, so its date functions give text.
bool holdsDatesAsText(const ResultColumn& column)
{
    return column.type == ValueType::Text && std::ranges::any_of(column.values, isPlainDate)
           && std::ranges::all_of(column.values, [](const Value& v) { return isNull(v) || isPlainDate(v); });
}

QString labelOf(const ResultColumn& column, const sql::Item* item)
{
    if (item && item->alias.isEmpty())
        return item->expr.kind == sql::Expr::Kind::Literal ? Tr::tr("the value") : describeExpr(item->expr);
    const QString name = column.name.contains('(') ? column.name : spokenName(column.name);
    const bool namesWhatIsCounted = item && item->expr.kind == sql::Expr::Kind::Call
                                    && item->expr.name == "count" && !name.contains(' ')
                                    && singular(name) != name;
    return namesWhatIsCounted ? Tr::tr("number of %1").arg(name) : name;
}

class MeaningReader {
public:
    MeaningReader(const std::optional<sql::Select>& select, const ResultTable& result, const Catalog& catalog,
                  const QStringList& tables)
        : m_select(select), m_result(result), m_catalog(catalog), m_candidates(columnsOf(catalog, tables))
    {
        if (select) {
            TreeWalk{.visit = [&](const sql::Select& query) {
                m_summarises |= isGrouped(query) && feedsResult(query);
                m_dropsRows |= query.having || (&query != &*select && query.limit && feedsResult(query));
            }}(*select);
        }
    }

    ResultMeaning read() const
    {
        ResultMeaning meaning;
        for (std::size_t column = 0; column < m_result.columns.size(); ++column)
            meaning.columns.push_back(readColumn(column));
        meaning.shape = shapeOf(meaning.columns);
        const auto rows = static_cast<std::int64_t>(m_result.rowCount());
        if (!m_select) {
            // Nothing shows that these are all the rows.
            meaning.partial = rows > 1;
            return meaning;
        }
        meaning.ordered = !m_select->orderBy.empty();
        meaning.partial = m_select->offset > 0 || m_select->limit == rows || (m_dropsRows && rows > 1);
        if (isRankedByItsMeasure(meaning.columns))
            meaning.highestFirst = m_select->orderBy.front().descending;
        if (m_select->where && m_select->combined.empty()) {
            const QString condition = describeExpr(*m_select->where);
            meaning.scope = condition.size() <= longestScope ? Tr::tr("where %1").arg(condition)
                                                             : Tr::tr("for the chosen rows");
        }
        return meaning;
    }

private:
    static bool isGrouped(const sql::Select& query)
    {
        return !query.groupBy.empty() || std::ranges::any_of(query.items, holdsAggregate, &sql::Item::expr);
    }

    /// It is the statement itself or a direct source of its rows, not a test within a condition.
    bool feedsResult(const sql::Select& query) const
    {
        const auto isQuery = [&](const auto& holder) { return holder.query.get() == &query; };
        return &query == &*m_select || std::ranges::any_of(m_select->from, isQuery)
               || std::ranges::any_of(m_select->with, isQuery);
    }

    /// Its one measure is what it is sorted by, and no row that would rank higher was left out.
    bool isRankedByItsMeasure(const std::vector<ColumnMeaning>& columns) const
    {
        constexpr auto measure = ColumnMeaning::Kind::Measure;
        if (m_select->orderBy.empty() || m_select->offset > 0 || m_dropsRows
            || std::ranges::count(columns, measure, &ColumnMeaning::kind) != 1)
            return false;
        const auto place = std::ranges::find(columns, measure, &ColumnMeaning::kind) - columns.begin();
        const sql::Item* item = itemFor(place);
        const sql::Expr& key = m_select->orderBy.front().expr;
        if (key.kind == sql::Expr::Kind::Literal)
            return toNumber(key.value) == static_cast<double>(place + 1);
        return item
               && ((key.kind == sql::Expr::Kind::Column && key.name == item->alias)
                   || describeExpr(key) == describeExpr(item->expr));
    }

    const sql::Item* itemFor(std::size_t column) const
    {
        const auto isStar = [](const sql::Item& item) { return item.expr.kind == sql::Expr::Kind::Star; };
        const bool aligned = m_select && m_select->items.size() == m_result.columns.size()
                             && std::ranges::none_of(m_select->items, isStar);
        return aligned ? &m_select->items[column] : nullptr;
    }

    const Column* storedColumn(const QString& name) const
    {
        const auto found = std::ranges::find_if(m_candidates, [&](ColumnId id) {
            return m_catalog.column(id).name.compare(name, Qt::CaseInsensitive) == 0;
        });
        return found == m_candidates.end() ? nullptr : &m_catalog.column(*found);
    }

    /// A name that two joined tables share comes the second time with a number after it.
    const Column* starredColumn(const QString& name) const
    {
        const Column* stored = storedColumn(name);
        const bool numbered = name.section('_', -1).toInt() > 0 && m_select && m_select->from.size() > 1;
        return stored || !numbered ? stored : storedColumn(name.section('_', 0, -2));
    }

    /// The stored column whose unit an expression keeps.
    const Column* origin(const sql::Expr& wrapped) const
    {
        static const QStringList keepers{"sum", "total", "avg", "mean", "min", "max", "median"};
        const sql::Expr& expr = unwrapped(wrapped);
        if (expr.kind == sql::Expr::Kind::Call && keepers.contains(expr.name) && expr.args.size() == 1)
            return origin(expr.args[0]);
        return expr.kind == sql::Expr::Kind::Column ? storedColumn(expr.name) : nullptr;
    }

    bool addsUp(const sql::Expr& expr, const Unit& unit) const
    {
        static const QStringList sums{"sum", "total", "count"};
        // A union may hold its own total as a row.
        const bool plainGroups = m_select->combined.empty() && !m_select->distinct;
        return expr.kind == sql::Expr::Kind::Call && sums.contains(expr.name) && !expr.distinct
               && !expr.window && plainGroups
               && (unit.kind == Unit::Kind::Plain || unit.kind == Unit::Kind::Money);
    }

    ColumnMeaning readColumn(std::size_t index) const
    {
        using Kind = ColumnMeaning::Kind;
        const ResultColumn& column = m_result.columns[index];
        const sql::Item* item = itemFor(index);
        const Column* stored = item ? origin(item->expr) : starredColumn(column.name);
        const bool aggregate = item && holdsAggregate(item->expr);
        ColumnMeaning meaning{.label = labelOf(column, item),
                              .unit = stored ? stored->unit : Unit(),
                              .grain = item ? grainOfCall(unwrapped(item->expr)) : std::nullopt};

        const Role role = stored ? stored->role : Role::Measure;
        const bool isGroup = item && !aggregate && isGrouped(*m_select)
                             && item->expr.kind != sql::Expr::Kind::Literal && !item->expr.window
                             && !item->expr.query;
        if (role == Role::Key || role == Role::Time)
            meaning.unit = {Unit::Kind::Identifier, {}};

        if (meaning.grain || isCalendar(column.type) || holdsDatesAsText(column) || role == Role::Time) {
            meaning.kind = aggregate ? Kind::Detail : Kind::Time;
            meaning.grain = meaning.grain ? meaning.grain : grainOfValues(column);
        } else if (isNumeric(column.type) && (aggregate || (role == Role::Measure && !isGroup))) {
            meaning.kind = Kind::Measure;
            meaning.additive = aggregate && addsUp(unwrapped(item->expr), meaning.unit);
        } else if (isGroup
                   || (!aggregate && role != Role::Key && role != Role::Text
                       && column.type != ValueType::Binary)) {
            meaning.kind = Kind::Category;
            meaning.continuesName = index > 0 && continuesName(m_result.columns[index - 1].name, column.name);
        }
        return meaning;
    }

    static std::optional<TimeGrain> grainOfValues(const ResultColumn& column)
    {
        if (column.type == ValueType::Integer)
            return TimeGrain::Year;
        const auto startsMonth = [](const Value& value) {
            return isPlainDate(value) && toDate(value).day() == 1;
        };
        const bool months = column.type != ValueType::DateTime && column.values.size() > 2
                            && std::ranges::all_of(column.values, startsMonth);
        return months ? std::optional(TimeGrain::Month) : std::nullopt;
    }

    bool continuesName(const QString& previous, const QString& name) const
    {
        return std::ranges::any_of(m_catalog.tables, [&](const Table& table) {
            return table.label.size() == 2 && table.columns[table.label[0]].name == previous
                   && table.columns[table.label[1]].name == name;
        });
    }

    ResultMeaning::Shape shapeOf(const std::vector<ColumnMeaning>& columns) const
    {
        using Shape = ResultMeaning::Shape;
        const auto measures = std::ranges::count(columns, ColumnMeaning::Kind::Measure, &ColumnMeaning::kind);
        if (const sql::Item* only = columns.size() == 1 ? itemFor(0) : nullptr;
            only && unwrapped(only->expr).kind == sql::Expr::Kind::Call
            && unwrapped(only->expr).name == "corr")
            return Shape::Correlation;
        if (measures == 2 && columns.size() == 2 && m_result.rowCount() > 2)
            return Shape::Relation;
        const auto hasGaps = [](const ResultColumn& column) {
            return std::ranges::any_of(column.values, isNull);
        };
        const bool looksGrouped =
            !m_select && columns.size() == 2 && std::ranges::none_of(m_result.columns, hasGaps);
        return m_summarises || looksGrouped ? Shape::Summary : Shape::Listing;
    }

    const std::optional<sql::Select>& m_select;
    const ResultTable& m_result;
    const Catalog& m_catalog;
    std::vector<ColumnId> m_candidates;
    bool m_summarises = false;
    bool m_dropsRows = false;
};

} // namespace

ResultMeaning inferMeaning(const std::optional<sql::Select>& select, const ResultTable& result,
                           const Catalog& catalog, const QStringList& tables)
{
    return MeaningReader(select, result, catalog, tables).read();
}

} // namespace querent
