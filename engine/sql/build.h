#pragma once

#include "engine/sql/tree.h"

/// Short ways to make the nodes of a tree.
namespace querent::sql {

Expr column(const QString& name, const QString& qualifier = {});
Expr star();
Expr literal(Value value);
Expr integer(std::int64_t value);
Expr call(const QString& name, std::vector<Expr> args);
Expr over(Expr call, Window window);
Expr builtin(Builtin builtin, std::vector<Expr> args);
/// A lone operand is returned as it is.
Expr infix(const QString& name, std::vector<Expr> args);
Expr prefix(const QString& name, Expr arg);
Expr postfix(const QString& name, Expr arg);
Expr list(std::vector<Expr> args);
Expr caseWhen(std::vector<Expr> args);
Expr cast(Expr arg, const QString& type);
Expr subquery(Select select);

/// The conditions joined by AND, if there are any.
std::optional<Expr> allOf(std::vector<Expr> conditions);

} // namespace querent::sql
