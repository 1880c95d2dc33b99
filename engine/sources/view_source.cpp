#include "engine/sources/view_source.h"

#include "engine/core/tr.h"
#include "engine/sql/tokens.h"

#include <algorithm>

namespace querent {
namespace {

class ViewSource final : public Source {
public:
    ViewSource(std::shared_ptr<const Source> inner, const TableSchema& view, const QString& sql)
        : m_inner(std::move(inner)), m_tables(m_inner->tables())
    {
        m_tables.push_back(view);
        const sql::Dialect spoken = m_inner->dialect();
        QStringList columns;
        for (const ColumnSchema& column : view.columns)
            columns << sql::quoteName(column.name, spoken);
        m_definition =
            QString("%1 (%2) AS %3")
                .arg(sql::quoteName(view.name, spoken), columns.join(", "), sql::bracketed(sql, spoken));
    }

    sql::Dialect dialect() const override { return m_inner->dialect(); }
    const std::vector<TableSchema>& tables() const override { return m_tables; }
    QStringList leftOut() const override { return m_inner->leftOut(); }
    bool hasChanged(const std::stop_token& stop) const override { return m_inner->hasChanged(stop); }
    std::optional<sql::Select> parse(const QString& sql) const override { return m_inner->parse(sql); }

    sql::Verdict check(const QString& sql, const std::stop_token& stop) const override
    {
        const QString whole = expanded(sql);
        sql::Verdict verdict = m_inner->check(whole, stop);
        if (whole.size() > sql.size())
            verdict.tables.prepend(m_tables.back().name);
        if (verdict.position)
            verdict.position = std::max<qsizetype>(*verdict.position - (whole.size() - sql.size()), 0);
        return verdict;
    }

    Result<QString> explain(const QString& sql, const std::stop_token& stop) const override
    {
        return m_inner->explain(expanded(sql), stop);
    }

    Status fetch(const QString& sql, RowSink& rows, const std::stop_token& stop) const override
    {
        return m_inner->fetch(expanded(sql), rows, stop);
    }

private:
    QString expanded(QString sql) const
    {
        const std::vector<sql::Token> tokens = sql::codeTokensOf(sql, dialect());
        const auto namesView = [&](const sql::Token& token) {
            return token.isName() && token.name().compare(m_tables.back().name, Qt::CaseInsensitive) == 0;
        };
        if (std::ranges::none_of(tokens, namesView))
            return sql;
        if (tokens.size() < 2 || !tokens[0].is("WITH"))
            return "WITH " + m_definition + '\n' + sql;
        return sql.insert(tokens[tokens[1].is("RECURSIVE") ? 1 : 0].end(), ' ' + m_definition + ',');
    }

    std::shared_ptr<const Source> m_inner;
    std::vector<TableSchema> m_tables;
    QString m_definition;
};

/// A column that keeps its name keeps its currency.
Unit unitOf(const QString& column, const Source& source, const QStringList& tablesRead)
{
    for (const TableSchema& table : source.tables()) {
        if (const int place = indexOfName(table.columns, column);
            place >= 0 && tablesRead.contains(table.name))
            return table.columns[place].unit;
    }
    return {};
}

} // namespace

Result<std::shared_ptr<const Source>> withView(const std::shared_ptr<const Source>& source,
                                               const NamedView& view, const std::stop_token& stop)
{
    constexpr std::size_t rowsForTypes = 200;
    if (indexOfName(source->tables(), view.name) >= 0)
        return Error{Tr::tr("There is already a table called “%1”.").arg(view.name)};
    const sql::Verdict verdict = source->check(view.sql, stop);
    if (verdict.kind != sql::Verdict::Kind::Allowed)
        return Error{verdict.reason};
    const Result<ResultTable> sample = source->run(view.sql, {.maxRows = rowsForTypes}, stop);
    if (!sample)
        return sample.error();

    TableSchema schema{.name = view.name,
                       .origin = TableSchema::Origin::View,
                       .madeFrom = verdict.tables,
                       .definition = view.sql};
    for (const ResultColumn& column : sample->columns)
        schema.columns.push_back({column.name, column.type, unitOf(column.name, *source, verdict.tables)});
    const std::shared_ptr<const Source> widened = std::make_shared<ViewSource>(source, schema, view.sql);
    const sql::Verdict nested =
        widened->check("SELECT * FROM " + sql::quoteName(view.name, source->dialect()), stop);
    if (nested.kind != sql::Verdict::Kind::Allowed)
        return Error{nested.reason};
    return widened;
}

} // namespace querent
