#include "engine/planner/write/expressions.h"

#include "engine/planner/write/english.h"
#include "engine/sql/build.h"

namespace querent::planner {
namespace {

using sql::Builtin;
using sql::Expr;

QString operatorSign(Op op, bool negated = false)
{
    switch (op) {
    case Op::Add: return "+";
    case Op::Subtract: return "-";
    case Op::Multiply: return "*";
    case Op::Greater: return negated ? "<=" : ">";
    case Op::AtLeast: return negated ? "<" : ">=";
    case Op::Less: return negated ? ">=" : "<";
    case Op::AtMost: return negated ? ">" : "<=";
    default: return negated ? "<>" : "=";
    }
}

Builtin builtinFor(TimeGrain grain)
{
    switch (grain) {
    case TimeGrain::Day: return Builtin::DayStart;
    case TimeGrain::Week: return Builtin::WeekStart;
    case TimeGrain::Month: return Builtin::MonthStart;
    case TimeGrain::Quarter: return Builtin::QuarterStart;
    case TimeGrain::Year: return Builtin::Year;
    case TimeGrain::HourOfDay: return Builtin::Hour;
    case TimeGrain::DayOfWeek: return Builtin::Weekday;
    case TimeGrain::DayOfMonth: return Builtin::DayOfMonth;
    case TimeGrain::MonthOfYear: return Builtin::Month;
    case TimeGrain::QuarterOfYear: return Builtin::Quarter;
    }
    return Builtin::Year;
}

QString likePattern(const Term& match)
{
    QString text = toText(match.values[0]);
    for (const char special : {'\\', '%', '_'})
        text.replace(special, QString('\\') + special);
    const bool anyStart = match.op == Op::Contains || match.op == Op::EndsWith;
    const bool anyEnd = match.op == Op::Contains || match.op == Op::StartsWith;
    return (anyStart ? "%" : "") + text + (anyEnd ? "%" : "");
}

/// Periods as numbers, so that a frame reaches back in time and not over a gap: days, months or years.
Expr periodNumber(const Expr& start, std::optional<TimeGrain> grain)
{
    if (grain == TimeGrain::Month || grain == TimeGrain::Quarter)
        return sql::infix("+", {sql::infix("*", {sql::builtin(Builtin::Year, {start}), sql::integer(12)}),
                                sql::builtin(Builtin::Month, {start})});
    const Expr origin = sql::builtin(Builtin::DayStart, {sql::literal(QDate(2000, 1, 1))});
    return grain == TimeGrain::Day || grain == TimeGrain::Week
               ? sql::builtin(Builtin::DaysBetween, {origin, start})
               : start;
}

/// In the units of periodNumber.
int periodLength(std::optional<TimeGrain> grain)
{
    return grain == TimeGrain::Week ? 7 : grain == TimeGrain::Quarter ? 3 : 1;
}

Expr isOneOf(const Expr& subject, const Term& term)
{
    std::vector<Expr> values(term.values.size());
    std::ranges::transform(term.values, values.begin(), sql::literal);
    if (values.size() == 1)
        return sql::infix(operatorSign(Op::Equal, term.negated), {subject, values[0]});
    return sql::infix(term.negated ? "NOT IN" : "IN", {subject, sql::list(values)});
}

} // namespace

Expr isIn(std::vector<Expr> left, sql::Select select)
{
    return sql::infix("IN", {left.size() == 1 ? std::move(left[0]) : sql::list(std::move(left)),
                             sql::subquery(std::move(select))});
}

Expr ExpressionWriter::write(const Term& term)
{
    if (std::optional<Expr> own = known(term))
        return *std::move(own);
    if (!term.isCondition())
        return value(term);
    return term.negated ? denial(term) : condition(term);
}

std::vector<Expr> ExpressionWriter::write(const Terms& terms)
{
    std::vector<Expr> written;
    for (const Term& term : terms)
        written.push_back(write(term));
    return written;
}

sql::Ordering ExpressionWriter::ordering(const Order& order, bool limited)
{
    // SQLite sorts missing values first, where they would pass for the lowest.
    return {write(order.term), order.descending,
            limited && !order.descending && m_schema.catalog().dialect == sql::Dialect::Sqlite};
}

Expr ExpressionWriter::value(const Term& term)
{
    switch (term.kind) {
    case Kind::Constant: return sql::literal(term.values[0]);
    case Kind::Arithmetic: return formula(term);
    case Kind::TimePart: return timePart(term);
    case Kind::Clock: return sql::builtin(Builtin::TimeOfDay, write(term.args));
    case Kind::DaysBetween: return sql::builtin(Builtin::DaysBetween, write(term.args));
    case Kind::Band: {
        const Expr width = sql::literal(term.values[0]);
        Expr steps = sql::builtin(Builtin::Divide, {write(term.args[0]), width});
        // In binary, 0.3 divided by 0.1 falls just short of 3.
        if (std::holds_alternative<double>(term.values[0]))
            steps = sql::infix("+", {steps, sql::literal(1e-9)});
        return sql::infix("*", {sql::builtin(Builtin::Floor, {steps}), width});
    }
    case Kind::Cases: {
        std::vector<Expr> branches;
        for (const Term& each : term.args)
            branches = branches + std::vector{write(each), sql::literal(describeCase(m_schema, each))};
        return sql::caseWhen(branches);
    }
    case Kind::Window: return window(term);
    case Kind::Lookup:
        if (term.plan)
            return sql::subquery(lower(m_lowering, *term.plan));
        break;
    default: break;
    }
    m_lowering.failed = true;
    return {};
}

Expr ExpressionWriter::timePart(const Term& term)
{
    Expr date = write(term.args[0]);
    const Column* column = m_schema.columnIn(term.args[0]);
    if (term.grain == TimeGrain::Day && column && column->type == ValueType::Date)
        return date;
    if (!term.values.empty())
        date = sql::builtin(Builtin::AddMonths, {date, sql::literal(term.values[0])});
    return sql::builtin(builtinFor(*term.grain), {date});
}

Expr ExpressionWriter::period(const Term& term)
{
    const Expr date = write(term.args[0]);
    const QDate first = toDate(term.values[0]);
    const QDate last = toDate(term.values[1]);
    const bool years = m_schema.isYear(term.args[0]) || term.args[0].grain == TimeGrain::Year;
    if (years && first.year() == last.year())
        return sql::infix("=", {date, sql::integer(first.year())});
    std::vector<Expr> bounds;
    if (first.isValid())
        bounds.push_back(sql::infix(">=", {date, years ? sql::integer(first.year()) : sql::literal(first)}));
    // The day after, so that times on the last day are in.
    if (last.isValid())
        bounds.push_back(years ? sql::infix("<=", {date, sql::integer(last.year())})
                               : sql::infix("<", {date, sql::literal(last.addDays(1))}));
    return sql::infix("AND", bounds);
}

Expr ExpressionWriter::condition(const Term& term)
{
    switch (term.kind) {
    case Kind::Compare: return sql::infix(operatorSign(term.op, term.negated), write(term.args));
    case Kind::OneOf: return isOneOf(write(term.args[0]), term);
    case Kind::Matches:
        if (m_schema.columnIn(term.args[0])->type == ValueType::Binary)
            return sql::infix("=", {write(term.args[0]),
                                    sql::literal(QByteArray::fromHex(toText(term.values[0]).toLatin1()))});
        return sql::builtin(Builtin::Matches, {write(term.args[0]), sql::literal(likePattern(term))});
    case Kind::Missing: {
        const Column* column = m_schema.columnIn(term.args[0]);
        const Expr subject = write(term.args[0]);
        const bool mayBeBlank =
            column && column->type == ValueType::Text && m_schema.catalog().dialect == sql::Dialect::Sqlite;
        return sql::postfix(term.negated ? "IS NOT NULL" : "IS NULL",
                            mayBeBlank ? sql::call("nullif", {subject, sql::literal(QString(""))}) : subject);
    }
    case Kind::Within: return period(term);
    case Kind::And: return sql::infix("AND", write(term.args));
    case Kind::Or: return sql::infix("OR", write(term.args));
    case Kind::Not: return sql::postfix("IS NOT TRUE", write(term.args[0]));
    case Kind::Among:
        return isIn(write(term.args), lower(m_lowering, *term.plan, term.per.empty() ? term.args : term.per));
    default: m_lowering.failed = true; return {};
    }
}

/// A row with no value is "not closed" too, though SQL's <> would drop it.
Expr ExpressionWriter::denial(const Term& term)
{
    const Column* column = term.args.empty() ? nullptr : m_schema.columnIn(term.args[0]);
    if (term.is(Kind::OneOf) && column && mayLack(*column))
        return sql::infix("OR", {condition(term), sql::postfix("IS NULL", write(term.args[0]))});
    if (term.is(Kind::OneOf) || term.is(Kind::Compare) || term.is(Kind::Missing))
        return condition(term);
    return sql::postfix("IS NOT TRUE", write(negate(term)));
}

/// The figure of the period before, or nothing where that period has no row.
Expr ExpressionWriter::earlier(const Term& term, sql::Window window)
{
    const Term& time = term.args[1];
    const Expr now = write(time);
    if (term.op == Op::YearEarlier)
        window.partitionBy.push_back(sql::builtin(Builtin::Month, {now}));
    Expr figure = sql::over(sql::call("lag", {write(term.args[0])}), window);
    if (!time.is(Kind::TimePart))
        return figure;
    const int step = term.op == Op::YearEarlier ? 12 : periodLength(time.grain);
    const Builtin shift = time.grain >= TimeGrain::Month ? Builtin::AddMonths : Builtin::AddDays;
    const Expr expected = time.grain == TimeGrain::Year ? sql::infix("-", {now, sql::integer(1)})
                                                        : sql::builtin(shift, {now, sql::integer(-step)});
    return sql::caseWhen({sql::infix("=", {sql::over(sql::call("lag", {now}), window), expected}), figure});
}

Expr ExpressionWriter::window(const Term& term)
{
    const Expr figure = write(term.args[0]);
    sql::Window window{.partitionBy = write(term.per)};
    if (term.args.size() > 1)
        window.orderBy = {{write(term.args[1])}};
    switch (term.op) {
    case Op::ShareOfTotal:
        return sql::builtin(Builtin::Divide, {figure, sql::over(sql::call("sum", {figure}), window)});
    case Op::Running: return sql::over(sql::call("sum", {figure}), window);
    case Op::Moving:
        window.orderBy = {{periodNumber(window.orderBy[0].expr, term.args[1].grain)}};
        window.preceding = (int(*toNumber(term.values[0])) - 1) * periodLength(term.args[1].grain);
        [[fallthrough]];
    case Op::MeanOfGroups: return sql::over(sql::call("avg", {figure}), window);
    case Op::Rank:
        window.orderBy = {ordering({term.args[0], !term.negated}, true)};
        return sql::over(sql::call(term.values.empty() ? "rank" : "dense_rank", {}), window);
    default: return earlier(term, window);
    }
}

Expr ExpressionWriter::formula(const Term& term)
{
    std::vector<Expr> sides = write(term.args);
    if (term.op == Op::Divide)
        return sql::builtin(Builtin::Divide, sides);
    // In "credit minus debit", a row has one or the other, and its blank must not blank the result.
    const auto isAmount = [&](const Term& side) {
        return m_schema.isMeasure(side) && m_schema.additivity(side) == Additivity::Flow;
    };
    for (std::size_t at = 0;
         term.op != Op::Multiply && std::ranges::all_of(term.args, isAmount) && at < sides.size(); ++at) {
        if (const Column* column = m_schema.columnIn(term.args[at]); column && mayLack(*column))
            sides[at] = sql::call("coalesce", {sides[at], sql::integer(0)});
    }
    return sql::infix(operatorSign(term.op), sides);
}

} // namespace querent::planner
