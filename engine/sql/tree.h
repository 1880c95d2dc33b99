#pragma once

#include "engine/core/value.h"

#include <memory>
#include <optional>
#include <vector>

/// A reading statement as a tree: built by the planner and by parser adapters, written by the renderer.
namespace querent::sql {

struct Select;
struct Window;

/// Operations that each dialect spells in its own way.
enum class Builtin {
    Year,         ///< (date) as an integer
    Quarter,      ///< (date) 1 to 4
    Month,        ///< (date) 1 to 12
    DayOfMonth,   ///< (date)
    Weekday,      ///< (date) 1 for Monday to 7
    Hour,         ///< (time or timestamp)
    TimeOfDay,    ///< (time or timestamp), comparable with 'HH:MM:SS'
    DayStart,     ///< (date or timestamp) as a date
    WeekStart,    ///< (date) its Monday
    MonthStart,   ///< (date)
    QuarterStart, ///< (date)
    YearStart,    ///< (date)
    AddMonths,    ///< (date, months)
    MakeDate,     ///< (year, month, day)
    AddDays,      ///< (date, days)
    DaysBetween,  ///< (from, to)
    Floor,        ///< (number) as an integer
    AsNumber,     ///< (text)
    Divide,       ///< (a, b): never an integer division, and null where b is 0
    Matches,      ///< (text, LIKE pattern with \ as its escape), ignoring case
    Percentile,   ///< aggregate (number, fraction), interpolated
};

struct Expr {
    enum class Kind {
        Column,   ///< name, and qualifier if any
        Star,     ///< qualifier if any
        Literal,  ///< value
        Call,     ///< name in lower case, args, distinct, window if any; count(*) has a Star argument
        Builtin,  ///< builtin, args
        Infix,    ///< name is the operator in upper case ("=", "+", "AND", "LIKE"); two or more args
        Prefix,   ///< name is "NOT", "-" or "EXISTS"; one argument
        Postfix,  ///< name is "IS NULL", "IS NOT NULL" or "IS NOT TRUE"; one argument
        List,     ///< args in brackets: the right side of the Infix "IN" or "NOT IN"
        Case,     ///< args are when, then, ..., and an odd last one is the else
        Cast,     ///< name is the type; one argument
        Subquery, ///< query
        Other,    ///< parsed but not modelled; args and query hold whatever it contains
    };

    Kind kind = Kind::Literal;
    QString name;
    QString qualifier;
    Value value;
    Builtin builtin = Builtin::Year;
    std::vector<Expr> args;
    bool distinct = false;
    std::shared_ptr<const Window> window;
    std::shared_ptr<const Select> query;
};

struct Ordering {
    Expr expr;
    bool descending = false;
    bool nullsLast = false;
};

struct Window {
    std::vector<Expr> partitionBy;
    std::vector<Ordering> orderBy;
    /// The frame covers the rows whose order is at most this much lower than the current one's.
    std::optional<int> preceding;
};

/// A table, subquery or table function in FROM, and how it joins those before it.
struct From {
    enum class Join { Inner, Left, Right, Full, Cross };

    QString table;
    std::shared_ptr<const Select> query;
    std::optional<Expr> function;
    QString alias;
    Join join = Join::Inner;
    std::optional<Expr> on;

    /// What the statement's columns call it.
    QString name() const { return alias.isEmpty() ? table : alias; }
};

struct Item {
    Expr expr;
    QString alias;
};

struct NamedQuery {
    QString name;
    std::shared_ptr<const Select> query;
};

struct SetOperation {
    /// "UNION", "UNION ALL", "INTERSECT" or "EXCEPT".
    QString name;
    std::shared_ptr<const Select> query;
};

struct Select {
    std::vector<NamedQuery> with;
    bool distinct = false;
    std::vector<Item> items;
    std::vector<From> from;
    std::optional<Expr> where;
    std::vector<Expr> groupBy;
    std::optional<Expr> having;
    std::vector<SetOperation> combined;
    std::vector<Ordering> orderBy;
    std::optional<std::int64_t> limit;
    std::int64_t offset = 0;
};

} // namespace querent::sql
