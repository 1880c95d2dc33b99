#include "engine/planner/write/english.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/words/vocabulary.h"

#include <QLocale>

namespace querent::planner {
namespace {

QString thingName(const Schema& schema, int table)
{
    const QString name = spokenName(schema.table(table).name);
    // A name such as "sales by month" is no noun.
    if ((schema.catalog().tables.size() == 1 && singular(name) == name) || name.contains(u" by "))
        return Tr::tr("row");
    return singular(name);
}

QString columnName(const Schema& schema, ColumnId id)
{
    QString name = spokenName(schema.column(id).name);
    const bool isRole = schema.original(id.table) != id.table;
    const bool onlyLabel = schema.table(id.table).label == std::vector{id.column};
    if ((Vocabulary::instance().isA("naming", name) && schema.catalog().tables.size() > 1)
        || (isRole && onlyLabel))
        return thingName(schema, id.table);
    return isRole ? thingName(schema, id.table) + ' ' + name : name;
}

QString grainName(TimeGrain grain)
{
    switch (grain) {
    case TimeGrain::Day: return Tr::tr("day");
    case TimeGrain::Week: return Tr::tr("week");
    case TimeGrain::Month: return Tr::tr("month");
    case TimeGrain::Quarter: return Tr::tr("quarter");
    case TimeGrain::Year: return Tr::tr("year");
    case TimeGrain::HourOfDay: return Tr::tr("hour");
    case TimeGrain::DayOfWeek: return Tr::tr("day of the week");
    case TimeGrain::DayOfMonth: return Tr::tr("day of the month");
    case TimeGrain::MonthOfYear: return Tr::tr("month of the year");
    case TimeGrain::QuarterOfYear: return Tr::tr("quarter of the year");
    }
    return {};
}

QString wording(Op op)
{
    switch (op) {
    case Op::Add: return Tr::tr("%1 plus %2");
    case Op::Subtract: return Tr::tr("%1 minus %2");
    case Op::Multiply: return Tr::tr("%1 times %2");
    case Op::Divide: return Tr::tr("%1 divided by %2");
    case Op::Count: return Tr::tr("number of %1");
    case Op::Sum: return Tr::tr("total %1");
    case Op::Average: return Tr::tr("average %1");
    case Op::Median: return Tr::tr("median %1");
    case Op::Min: return Tr::tr("lowest %1");
    case Op::Max: return Tr::tr("highest %1");
    case Op::StdDev: return Tr::tr("standard deviation of %1");
    case Op::Correlation: return Tr::tr("correlation of %1 and %2");
    case Op::ShareOfTotal: return Tr::tr("share of %1");
    case Op::MeanOfGroups: return Tr::tr("the average %1");
    case Op::Running: return Tr::tr("running %1");
    case Op::Moving: return Tr::tr("moving average of %1");
    case Op::Previous: return Tr::tr("previous %1");
    case Op::YearEarlier: return Tr::tr("%1 a year earlier");
    case Op::Rank: return Tr::tr("rank by %1");
    case Op::Greater: return Tr::tr("%1 is over %2");
    case Op::AtLeast: return Tr::tr("%1 is at least %2");
    case Op::Less: return Tr::tr("%1 is under %2");
    case Op::AtMost: return Tr::tr("%1 is at most %2");
    case Op::Contains: return Tr::tr("%1 contains “%2”");
    case Op::StartsWith: return Tr::tr("%1 starts with “%2”");
    case Op::EndsWith: return Tr::tr("%1 ends with “%2”");
    default: return Tr::tr("%1 is %2");
    }
}

QString valueList(const Term& list)
{
    QStringList values;
    for (const Value& value : list.values) {
        const int index = int(std::clamp(toNumber(value).value_or(0), 0.0, 99.0));
        const std::optional<TimeGrain> grain = list.args[0].grain;
        values << (grain == TimeGrain::MonthOfYear     ? QLocale::c().monthName(index)
                   : grain == TimeGrain::DayOfWeek     ? QLocale::c().dayName(index)
                   : grain == TimeGrain::QuarterOfYear ? Tr::tr("Q%1").arg(index)
                                                       : toText(value));
    }
    return values.size() > 1
               ? Tr::tr("%1 or %2").arg(values.first(values.size() - 1).join(", "), values.last())
               : values.value(0);
}

QString describeAggregate(const Schema& schema, const Term& term)
{
    const Term& of = term.args[0];
    QString name = describe(schema, of);
    if (term.op == Op::Count) {
        for (const QStringView ending : {u" id", u" name", u" number"})
            name.chop(name.endsWith(ending, Qt::CaseInsensitive) ? ending.size() : 0);
        name = plural(name);
    }
    QString text;
    if (term.op == Op::Percentile)
        text = Tr::tr("percentile %1 of %2").arg(QString::number(*toNumber(term.values[0]) * 100), name);
    else if (term.op == Op::Correlation)
        text = wording(term.op).arg(name, describe(schema, term.args[1]));
    else if (schema.isDate(of) && term.op != Op::Count)
        text = (term.op == Op::Min ? Tr::tr("earliest %1") : Tr::tr("latest %1")).arg(name);
    else if (!term.per.empty())
        text = Tr::tr("%1 per %2")
                   .arg(wording(term.op).arg(of.op == Op::Sum ? describe(schema, of.args[0]) : name),
                        describe(schema, term.per[0]));
    else
        text = name.contains(wording(term.op).arg("").trimmed()) ? name : wording(term.op).arg(name);
    return term.where.empty() ? text : text + ' ' + describeConditions(schema, term.where);
}

QString describeArithmetic(const Schema& schema, const Term& term)
{
    const Term& part = term.args[0];
    const Term& whole = term.args[1];
    if (term.op == Op::Divide && part.is(Kind::Aggregate) && part.args == whole.args
        && part.where.size() > whole.where.size()) {
        const QString name = describe(schema, whole.args[0]);
        return Tr::tr("share of %1 %2")
            .arg(whole.op == Op::Count ? plural(name) : name, describeConditions(schema, part.where));
    }
    return wording(term.op).arg(describe(schema, part), describe(schema, whole));
}

const Term& subjectOf(const Term& condition)
{
    return condition.isCondition() ? subjectOf(condition.args[0]) : condition;
}

QString describePeriod(const Term& period)
{
    const QDate first = toDate(period.values[0]);
    const QDate last = toDate(period.values[1]);
    const TimeGrain grain = period.grain.value_or(TimeGrain::Day);
    if (!last.isValid())
        return Tr::tr("from %1 on").arg(describeDays(first, periodEnd(first, grain)));
    if (!first.isValid())
        return Tr::tr("up to and including %1").arg(describeDays(periodStart(last, grain), last));
    const auto isWhole = [&](TimeGrain unit) {
        return first == periodStart(first, unit) && last == periodEnd(first, unit);
    };
    const bool one =
        std::ranges::any_of(std::array{TimeGrain::Month, TimeGrain::Quarter, TimeGrain::Year}, isWhole);
    return (first == last ? Tr::tr("on %1")
            : one         ? Tr::tr("in %1")
                          : Tr::tr("from %1"))
        .arg(describeDays(first, last));
}

QString describeAmong(const Schema& schema, const Term& among)
{
    const Plan& plan = *among.plan;
    if (plan.draft.ranking && plan.limit > 1)
        return (plan.order[0].descending ? Tr::tr("among the top %1 by %2")
                                         : Tr::tr("among the bottom %1 by %2"))
            .arg(*plan.limit)
            .arg(describe(schema, plan.order[0].term));
    if (plan.draft.ranking && !plan.order.empty())
        return (plan.order[0].descending ? Tr::tr("among the top by %1") : Tr::tr("among the bottom by %1"))
            .arg(describe(schema, plan.order[0].term));
    return describeConditions(schema, plan.groupFilters.empty() ? plan.filters : plan.groupFilters);
}

QString describeExists(const Schema& schema, const Term& exists, bool denied)
{
    Terms conditions = exists.args;
    const Terms rows = extract(conditions, [](const Term& part) { return part.is(Kind::Rows); });
    const QString things = rows.empty() ? Tr::tr("rows") : describeRows(schema, tableOf(rows.front()));
    return ((denied ? Tr::tr("with no %1") : Tr::tr("with %1")).arg(things) + ' '
            + describeConditions(schema, conditions))
        .trimmed();
}

QString describeValues(const Schema& schema, const Term& list)
{
    const Term& subject = list.args[0];
    if (subject.is(Kind::TimePart) && subject.grain > TimeGrain::HourOfDay
        && subject.grain != TimeGrain::DayOfMonth && !list.negated)
        return (subject.grain == TimeGrain::DayOfWeek ? Tr::tr("on %1") : Tr::tr("in %1"))
            .arg(list.label.isEmpty() ? valueList(list) : list.label);
    if (subject.grain == TimeGrain::HourOfDay && !list.label.isEmpty() && !list.negated)
        return Tr::tr("in the %1").arg(list.label);
    const bool speaksForItself = schema.columnIn(subject) && schema.columnIn(subject)->type == ValueType::Text
                                 && !schema.isFlag(subject) && toText(list.values.at(0)).size() > 3;
    if (speaksForItself && !list.negated)
        return Tr::tr("for %1 %2").arg(describe(schema, subject), valueList(list));
    return (list.negated ? Tr::tr("where %1 is not %2") : Tr::tr("where %1 is %2"))
        .arg(describe(schema, subject), valueList(list));
}

} // namespace

QString describeRows(const Schema& schema, int table)
{
    return plural(thingName(schema, table));
}

QString describe(const Schema& schema, const Term& term)
{
    if (term.isCondition())
        return describeCase(schema, term);
    if (!term.label.isEmpty())
        return term.label;
    switch (term.kind) {
    case Kind::Column: return columnName(schema, term.column);
    case Kind::Rows: return tableOf(term) < 0 ? Tr::tr("row") : thingName(schema, tableOf(term));
    case Kind::Constant: return toText(term.values[0]);
    case Kind::Arithmetic: return describeArithmetic(schema, term);
    case Kind::TimePart: return grainName(*term.grain);
    case Kind::Clock: return Tr::tr("time of day");
    case Kind::DaysBetween:
        return Tr::tr("days from %1 to %2")
            .arg(describe(schema, term.args[0]), describe(schema, term.args[1]));
    case Kind::Band: return describe(schema, term.args[0]);
    case Kind::Cases:
        return isPeriod(term.args[0]) ? Tr::tr("period") : describe(schema, subjectOf(term.args[0]));
    case Kind::Aggregate: return describeAggregate(schema, term);
    case Kind::Window:
        return term.op == Op::Rank ? Tr::tr("rank") : wording(term.op).arg(describe(schema, term.args[0]));
    case Kind::Lookup:
        if (term.plan) {
            const QString figure = Tr::tr("the %1").arg(describe(schema, term.plan->outputs[0]));
            return term.plan->groups.empty()
                       ? (figure + ' ' + describeConditions(schema, term.plan->filters)).trimmed()
                       : Tr::tr("%1 for the same %2").arg(figure, describe(schema, term.plan->groups[0]));
        }
        [[fallthrough]];
    default: return Tr::tr("date");
    }
}

QString describeExactly(const Schema& schema, const Term& term)
{
    if (term.is(Kind::Column)) {
        const QString& name = schema.column(term.column).name;
        return schema.catalog().tables.size() > 1 ? schema.table(tableOf(term)).name + '.' + name : name;
    }
    if (term.is(Kind::Arithmetic)) {
        const QString second = describeExactly(schema, term.args[1]);
        return wording(term.op).arg(describeExactly(schema, term.args[0]),
                                    term.args[1].is(Kind::Arithmetic) ? '(' + second + ')' : second);
    }
    if (term.is(Kind::OneOf))
        return (term.negated ? Tr::tr("%1 other than “%2”") : Tr::tr("%1 “%2”"))
            .arg(describeExactly(schema, term.args[0]), valueList(term));
    return term.is(Kind::Rows) && tableOf(term) >= 0 ? schema.table(tableOf(term)).name
                                                     : describe(schema, term);
}

QString describeCondition(const Schema& schema, const Term& condition)
{
    if (condition.is(Kind::OneOf))
        return describeValues(schema, condition);
    if (!condition.label.isEmpty())
        return condition.label;
    if (condition.is(Kind::Missing))
        return (condition.negated ? Tr::tr("where %1 is given") : Tr::tr("where %1 is missing"))
            .arg(describe(schema, condition.args[0]));
    static const QMap<Op, Op> otherSide{{Op::Greater, Op::AtMost},
                                        {Op::AtMost, Op::Greater},
                                        {Op::Less, Op::AtLeast},
                                        {Op::AtLeast, Op::Less}};
    if (condition.negated && condition.is(Kind::Compare) && otherSide.contains(condition.op))
        return describeCondition(schema,
                                 compare(otherSide[condition.op], condition.args[0], condition.args[1]));
    if (condition.negated)
        return Tr::tr("except %1").arg(describeCondition(schema, negate(condition)));
    switch (condition.kind) {
    case Kind::Compare:
        return Tr::tr("where %1")
            .arg(wording(condition.op)
                     .arg(describe(schema, condition.args[0]), describe(schema, condition.args[1])));
    case Kind::Matches:
        return Tr::tr("where %1")
            .arg(wording(condition.op).arg(describe(schema, condition.args[0]), toText(condition.values[0])));
    case Kind::Within: return describePeriod(condition);
    case Kind::Or: {
        QStringList parts;
        for (const Term& part : condition.args)
            parts << describeCondition(schema, part);
        return parts.join(Tr::tr(" or "));
    }
    case Kind::Not:
        return condition.args[0].is(Kind::Exists) ? describeExists(schema, condition.args[0], true)
                                                  : describeCondition(schema, negate(condition.args[0]));
    case Kind::Exists: return describeExists(schema, condition, false);
    case Kind::Among: return describeAmong(schema, condition);
    case Kind::And: return describeConditions(schema, condition.args);
    default: return Tr::tr("with %1").arg(describeRows(schema, tableOf(condition)));
    }
}

QString describeConditions(const Schema& schema, const Terms& conditions)
{
    QStringList parts;
    for (const Term& condition : conditions) {
        if (!condition.is(Kind::Rows) || conditions.size() == 1)
            parts << describeCondition(schema, condition);
    }
    return parts.join(", ");
}

QString describeCase(const Schema& schema, const Term& condition)
{
    if (condition.is(Kind::Within) && !isNull(condition.values[0]) && !isNull(condition.values[1]))
        return describeDays(toDate(condition.values[0]), toDate(condition.values[1]));
    if (condition.is(Kind::And) && condition.args.size() == 2 && condition.args[0].op == Op::AtLeast
        && condition.args[1].op == Op::AtMost)
        return Tr::tr("%1 to %2")
            .arg(describe(schema, condition.args[0].args[1]), describe(schema, condition.args[1].args[1]));
    if (condition.is(Kind::Compare) && !condition.negated)
        return wording(condition.op)
            .arg(describe(schema, condition.args[0]), describe(schema, condition.args[1]));
    if (!condition.is(Kind::OneOf))
        return describeCondition(schema, condition);
    const QString name = !condition.label.isEmpty()         ? condition.label
                         : schema.isFlag(condition.args[0]) ? describe(schema, condition.args[0])
                                                            : valueList(condition);
    return condition.negated ? Tr::tr("not %1").arg(name) : name;
}

} // namespace querent::planner
