#pragma once

#include "engine/planner/write/expressions.h"

namespace querent::planner {

/// A query in which some terms have been computed. Wrapping it makes them the columns of a new stage.
class Stage : public ExpressionWriter {
public:
    explicit Stage(Lowering& lowering, sql::Select select = {})
        : ExpressionWriter(lowering), select(std::move(select))
    {
    }

    void bind(const Term& term, sql::Expr expr) { m_bound.emplace_back(term, std::move(expr)); }
    /// Goes on from a named query that has the columns bound so far, and these too.
    void wrap(const QString& name, const Terms& more = {});
    /// The terms as columns, each with a name of its own.
    std::vector<sql::Item> items(const Terms& terms);
    void keepWhere(const Terms& conditions);

    sql::Select select;

protected:
    std::optional<sql::Expr> known(const Term& term) override;

private:
    std::vector<std::pair<Term, sql::Expr>> m_bound;
};

/// The name of an item's column in the result.
QString nameOf(const sql::Item& item);

/// The stage in which a summary's groups and aggregates have been computed.
Stage summaryStage(Lowering& lowering, const Plan& plan, const Terms& figures);

} // namespace querent::planner
