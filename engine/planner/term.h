#pragma once

#include "engine/catalog/column.h"
#include "engine/planner/meaning.h"

#include <algorithm>
#include <functional>
#include <memory>

namespace querent::planner {

struct Plan;

enum class Op {
    None,
    // Arithmetic
    Add,
    Subtract,
    Multiply,
    Divide,
    // Aggregate
    Count,
    Sum,
    Average,
    Median,
    Min,
    Max,
    StdDev,
    Percentile,
    Correlation,
    // Window
    ShareOfTotal,
    MeanOfGroups,
    Running,
    Moving,
    Previous,
    YearEarlier,
    Rank,
    // Compare
    Equal,
    Greater,
    AtLeast,
    Less,
    AtMost,
    // OneOf and Or: how the question joined the alternatives
    Listed,
    Both,
    Contrasted,
    // Matches
    Contains,
    StartsWith,
    EndsWith,
    Is,
    // Not: of no row of a group, rather than not of this row
    Never,
};

/// A quantity, a thing or a condition, in terms of the catalog.
struct Term {
    enum class Kind {
        Column,
        Rows,        ///< the things that a table holds; with no table, whichever rows the question is about
        When,        ///< the date of the rows, before a column has been chosen for it
        Constant,    ///< values[0]
        Arithmetic,  ///< args[0] op args[1]
        TimePart,    ///< the grain of args[0]
        Clock,       ///< the time of day of args[0]
        DaysBetween, ///< from args[0] to args[1]
        Band,        ///< args[0] rounded down to a multiple of values[0]
        Cases,       ///< the value whose condition in args holds first
        Aggregate,   ///< op over args, for the rows that meet `where`; `per` groups an inner aggregate
        Window,      ///< op over the aggregate args[0], across groups
        Lookup,      ///< the one value of `plan`, or one for each of its groups, matched to the row
        // Conditions
        Compare, ///< args[0] op args[1]
        OneOf,   ///< args[0] is among the values
        Matches, ///< the text args[0] op values[0]
        Missing, ///< args[0] has no value
        Within,  ///< args[0] is from the date values[0] to values[1]; null leaves an end open
        And,
        Or,
        Not,
        Exists, ///< the row of `column.table` has related rows that meet all args, Rows included
        Among,  ///< args are among the values that they, or else `per`, have in `plan`
    };

    /// How the question treats a measure, where its name alone would say otherwise.
    enum class Use {
        Usual,
        Total,    ///< "spend", of a price
        Typical,  ///< "the cheapest carrier", of what each of its rows cost
        Category, ///< "the age with the most claims"
    };

    Kind kind = Kind::Constant;
    Op op = Op::None;
    ColumnId column;
    std::vector<Value> values;
    std::optional<TimeGrain> grain;
    std::vector<Term> args;
    std::vector<Term> where;
    std::vector<Term> per;
    std::shared_ptr<const Plan> plan;
    /// A condition turned round on its own row. Not, in contrast, also denies that related rows exist.
    bool negated = false;
    /// What people call it, where that is not what it would be described as. It plays no part in equality.
    QString label;
    std::optional<Unit> unit;
    /// Like the label, it plays no part in equality.
    Use use = Use::Usual;

    bool is(Kind wanted) const { return kind == wanted; }
    bool is(Kind wanted, Op wantedOp) const { return kind == wanted && op == wantedOp; }
    bool isCondition() const { return kind >= Kind::Compare; }
    bool operator==(const Term& other) const;
};

using Kind = Term::Kind;
using Terms = std::vector<Term>;

Term columnTerm(ColumnId column);
Term rowsOf(int table);
Term when();
Term constant(Value value);
/// Whole numbers become integers.
Term number(double value);
Term combine(Kind kind, Terms args);
Term arithmetic(Op op, Term left, Term right);
Term timePart(TimeGrain grain, Term date = when());
Term aggregate(Op op, Term arg, Terms where = {});
/// The average of each thing's total.
Term averagePer(Term thing, Term measure);
Term windowed(Op op, Term aggregate);
Term compare(Op op, Term left, Term right);
Term oneOf(Term subject, std::vector<Value> values);
Term within(QDate first, QDate last, std::optional<TimeGrain> grain = {});
Term negate(Term condition);
Term labelled(Term term, const QString& label, std::optional<Unit> unit = {});
Term usedAs(Term::Use use, Term measure);
/// Puts a column in the place of every When.
Term dated(Term term, const Term& column);
/// A lone condition is returned as it is.
Term conjunction(Terms conditions);

/// Whether the term or any part of it, other than a nested plan, passes the test.
bool anyPart(const Term& term, const std::function<bool(const Term&)>& test);
bool hasPart(const Term& term, Kind kind);
/// Visits every part, the innermost first.
void rewrite(Term& term, const std::function<void(Term&)>& change);

/// The tables that the term reads, in order of appearance. Exists counts only as its own row's table.
std::vector<int> tablesOf(const Term& term);
/// The first of them, or -1.
int tableOf(const Term& term);
bool isAggregated(const Term& term);
/// A condition on dates alone.
bool isPeriod(const Term& term);
/// Some row has no value in it, or might: a large table is only sampled.
bool mayLack(const Column& column);
std::optional<double> numberIn(const Term& term);
/// A number that was written with "%" or "percent".
bool isPercentage(const Term& amount);

template <typename T, typename Wanted, typename Projection = std::identity>
bool contains(const std::vector<T>& list, const Wanted& wanted, Projection projection = {})
{
    return std::ranges::find(list, wanted, projection) != list.end();
}

template <typename T>
void addOnce(std::vector<T>& list, const T& element)
{
    if (!contains(list, element))
        list.push_back(element);
}

/// Removes the elements that pass the test, and returns them.
template <typename T, typename Test>
std::vector<T> extract(std::vector<T>& list, const Test& test)
{
    const auto kept = std::stable_partition(list.begin(), list.end(), std::not_fn(test));
    std::vector<T> taken(std::make_move_iterator(kept), std::make_move_iterator(list.end()));
    list.erase(kept, list.end());
    return taken;
}

template <typename T>
std::vector<T> operator+(std::vector<T> left, const std::vector<T>& right)
{
    left.insert(left.end(), right.begin(), right.end());
    return left;
}

} // namespace querent::planner
