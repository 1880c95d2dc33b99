#pragma once

#include "engine/planner/write/expressions.h"

namespace querent::planner {

/// The FROM and WHERE of one query, grown from a root table as terms need others.
/// A condition on rows that there may be many of becomes a subquery, so that it repeats nothing.
class RowScope : public ExpressionWriter {
public:
    /// `terms` are all that will be written or filtered on; they decide the joins.
    RowScope(Lowering& lowering, int root, const Terms& terms, const std::vector<int>& via);

    /// Joins the terms' tables, even where that repeats the root's rows.
    void include(const Terms& terms, bool keepUnmatched);
    void filter(const Terms& conditions);
    bool repeatsRoot() const { return m_repeatsRoot; }
    /// What tells the root's rows apart.
    std::vector<sql::Expr> rootKey();
    /// FROM and WHERE as they stand. Call it after all else has been written.
    sql::Select select() const;

protected:
    std::optional<sql::Expr> known(const Term& term) override;

private:
    RowScope(Lowering& lowering, int root, JoinTree tree, std::vector<int> via);

    sql::Expr column(ColumnId id);
    sql::Expr storedColumn(ColumnId id);
    sql::Expr composedDate(int table, const DateParts& parts);
    std::vector<sql::Expr> joinColumns(const Step& step, bool farSide);
    void join(int table, bool keepUnmatched);
    /// The first step towards the term's tables that could repeat a row.
    std::optional<Step> stepToMany(const Term& term) const;
    sql::Expr related(const Step& step, const JoinTree& tree, const Terms& conditions);
    sql::Expr exists(const Term& term);
    sql::Expr peers(const Term& lookup);

    int m_root;
    std::vector<int> m_via;
    JoinTree m_tree;
    std::vector<int> m_joined;
    /// Those of them that a row of the root may lack.
    std::vector<int> m_optional;
    std::vector<sql::From> m_from;
    std::vector<sql::Expr> m_where;
    bool m_repeatsRoot = false;
    bool m_mustMatch = false;
};

} // namespace querent::planner
