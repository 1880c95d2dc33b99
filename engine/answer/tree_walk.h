#pragma once

#include "engine/sql/tree.h"

#include <algorithm>
#include <functional>

namespace querent {

/// Calls `visit` for the statement and for each one within it, and `visitExpr` for every expression.
struct TreeWalk {
    std::function<void(const sql::Select&)> visit = [](const sql::Select&) {};
    std::function<void(const sql::Expr&)> visitExpr = [](const sql::Expr&) {};

    void operator()(const sql::Expr& expr) const
    {
        visitExpr(expr);
        // The star of count(*) reads no column.
        for (const sql::Expr& arg : expr.args) {
            if (arg.kind != sql::Expr::Kind::Star)
                (*this)(arg);
        }
        if (expr.window) {
            std::ranges::for_each(expr.window->partitionBy, std::cref(*this));
            std::ranges::for_each(expr.window->orderBy, std::cref(*this), &sql::Ordering::expr);
        }
        (*this)(expr.query);
    }

    void operator()(const std::optional<sql::Expr>& expr) const
    {
        if (expr)
            (*this)(*expr);
    }

    void operator()(const std::shared_ptr<const sql::Select>& query) const
    {
        if (query)
            (*this)(*query);
    }

    void operator()(const sql::Select& select) const
    {
        const auto self = std::cref(*this);
        visit(select);
        std::ranges::for_each(select.with, self, &sql::NamedQuery::query);
        std::ranges::for_each(select.items, self, &sql::Item::expr);
        std::ranges::for_each(select.from, self, &sql::From::query);
        std::ranges::for_each(select.from, self, &sql::From::on);
        std::ranges::for_each(select.groupBy, self);
        std::ranges::for_each(select.combined, self, &sql::SetOperation::query);
        std::ranges::for_each(select.orderBy, self, &sql::Ordering::expr);
        self(select.where);
        self(select.having);
    }
};

} // namespace querent
