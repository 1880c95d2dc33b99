#pragma once

#include "engine/writer/checks/bound_query.h"

namespace querent::writer {

/// A test of something against values that the statement spells out.
struct Condition {
    enum class Op { Equal, Like, Greater, AtLeast, Less, AtMost };

    Scoped test;
    /// The stored columns that the tested thing is worked out from.
    std::vector<ColumnId> columns;
    /// Set where the column itself is tested, or only its case or padding is changed first.
    std::optional<ColumnId> column;
    /// "lower", "upper" or "trim", if one was applied.
    QString through;
    Op op = Op::Equal;
    /// Any of them will do.
    std::vector<Value> values;
    bool negated = false;
    /// It decides which rows are kept, as opposed to what is worked out for them.
    bool filters = false;
};

std::vector<Condition> conditionsOf(const BoundQuery& query);

/// The value of a literal, also behind a cast, a sign or a change of case.
std::optional<Value> literalIn(const Expr& expr);

/// A literal's text without the wildcards of a pattern.
QString withoutWildcards(const Value& value);

} // namespace querent::writer
