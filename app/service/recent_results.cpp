#include "app/service/recent_results.h"

#include "engine/sources/results.h"

#include <QCache>
#include <QRegularExpression>

#include <mutex>

namespace querent::service {
namespace {

constexpr qsizetype mostRecentBytes = 2 << 20;
/// A result is held whole before it is passed on, which a larger limit could make costly.
constexpr std::size_t highestRowLimit = 100'000;

/// It may read the clock or draw lots. A false alarm only costs a run.
bool mayVary(const QString& sql)
{
    static const QRegularExpression sign(
        R"(rand|uuid|sample|reservoir|now|today|current|local|transaction|\bag[eo]\b)",
        QRegularExpression::CaseInsensitiveOption);
    return sql.contains(sign);
}

/// A view could read the clock unseen.
bool hasViews(const Dataset& dataset)
{
    return std::ranges::any_of(dataset.opened.source->tables(),
                               [](const TableSchema& table) { return table.definition.has_value(); });
}

template <typename T>
class Recent {
public:
    std::optional<T> find(const QString& key)
    {
        const std::scoped_lock lock(m_mutex);
        const T* found = m_entries.object(key);
        return found ? std::optional(*found) : std::nullopt;
    }

    void keep(const QString& key, const T& value, qsizetype bytes = 0)
    {
        const std::scoped_lock lock(m_mutex);
        if (const qsizetype cost = 2 * key.size() + bytes; cost < mostRecentBytes / 16)
            m_entries.insert(key, new T(value), cost);
    }

private:
    std::mutex m_mutex;
    QCache<QString, T> m_entries{mostRecentBytes};
};

class RecallingSource final : public Source {
public:
    explicit RecallingSource(std::shared_ptr<const Source> source) : m_source(std::move(source)) {}

    sql::Dialect dialect() const override { return m_source->dialect(); }
    const std::vector<TableSchema>& tables() const override { return m_source->tables(); }
    QStringList leftOut() const override { return m_source->leftOut(); }
    std::optional<sql::Select> parse(const QString& sql) const override { return m_source->parse(sql); }

    sql::Verdict check(const QString& sql, const std::stop_token& stop) const override
    {
        if (const std::optional<sql::Verdict> known = m_verdicts.find(sql))
            return *known;
        sql::Verdict verdict = m_source->check(sql, stop);
        if (verdict.kind == sql::Verdict::Kind::Allowed)
            m_verdicts.keep(sql, verdict);
        return verdict;
    }

    Status fetch(const QString& sql, RowSink& rows, const std::stop_token& stop) const override
    {
        if (rows.limits().maxRows > highestRowLimit || mayVary(sql))
            return m_source->fetch(sql, rows, stop);
        // One row more than is wanted lets the sink see that there are more.
        const Result<ResultTable> table =
            recall(sql, {rows.limits().maxRows + 1, rows.limits().timeout}, stop);
        if (!table)
            return table.error();
        std::vector<ResultColumn> columns;
        columns.reserve(table->columns.size());
        for (const ResultColumn& column : table->columns)
            columns.push_back({column.name, column.type});
        rows.setColumns(std::move(columns));
        for (std::size_t row = 0; row < table->rowCount(); ++row)
            rows.add([&](int column) { return table->at(row, column); });
        return Done();
    }

private:
    Result<ResultTable> recall(const QString& sql, const QueryLimits& limits,
                               const std::stop_token& stop) const
    {
        const QString key = QString::number(limits.maxRows) + ' ' + sql;
        if (std::optional<ResultTable> known = m_results.find(key))
            return std::move(*known);
        Result<ResultTable> table = m_source->run(sql, limits, stop);
        if (table)
            m_results.keep(key, *table, bytesOf(*table));
        return table;
    }

    std::shared_ptr<const Source> m_source;
    mutable Recent<sql::Verdict> m_verdicts;
    mutable Recent<ResultTable> m_results;
};

} // namespace

DatasetHandle withRecentResults(const DatasetHandle& dataset)
{
    if (dataset->catalog->dialect != sql::Dialect::DuckDb || hasViews(*dataset))
        return dataset;
    Dataset recalling = *dataset;
    recalling.opened.source = std::make_shared<RecallingSource>(dataset->opened.source);
    return std::make_shared<const Dataset>(std::move(recalling));
}

bool staysTrue(const Answer& answer)
{
    if (!answer.table || answer.table->truncated || mayVary(answer.sql) || hasViews(*answer.dataset))
        return false;
    // In SQLite a bare date() reads the clock too, but the planner writes none.
    const sql::Dialect dialect = answer.dataset->catalog->dialect;
    return dialect == sql::Dialect::DuckDb
           || (dialect == sql::Dialect::Sqlite && answer.writer == Answer::Writer::Planner);
}

qsizetype bytesOf(const ResultTable& table)
{
    qsizetype bytes = 0;
    for (const ResultColumn& column : table.columns) {
        for (const Value& cell : column.values) {
            const auto* text = std::get_if<QString>(&cell);
            const auto* binary = std::get_if<QByteArray>(&cell);
            bytes += qsizetype(sizeof cell) + (text ? 2 * text->size() : binary ? binary->size() : 0);
        }
    }
    return bytes;
}

} // namespace querent::service
