#include "engine/planner/write/present.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr std::size_t mostColumnsNamed = 5;

bool keepsBothEnds(const Plan& plan)
{
    return plan.draft.ranking && plan.draft.ranking->bothEnds;
}

/// The conditions worth saying: naming a table that the plan reads anyway adds nothing.
Terms statedConditions(const Schema& schema, const Plan& plan)
{
    const int home = schema.home(combine(Kind::And, plan.outputs + plan.groups));
    Terms conditions = plan.filters + plan.groupFilters;
    std::erase_if(conditions, [&](const Term& condition) {
        const Term& one = condition.is(Kind::Or) && keepsBothEnds(plan) ? condition.args[0] : condition;
        const bool extreme = (one.is(Kind::Compare, Op::Equal) && one.args[1].is(Kind::Lookup)
                              && one.label.isEmpty() && !isAggregated(one))
                             || (one.is(Kind::Compare) && one.args[0].is(Kind::Window, Op::Rank));
        return extreme
               || (condition.is(Kind::Rows)
                   && (schema.graph().leadsToOne(home, tableOf(condition))
                       || contains(tablesOf(combine(Kind::And, plan.columns())), tableOf(condition))));
    });
    return conditions;
}

/// A figure is not "of" the direction that it took, nor is a rank of only the row that has it.
QString scopeOf(const Schema& schema, const Plan& plan)
{
    Terms conditions = statedConditions(schema, plan);
    std::erase_if(conditions, [&](const Term& condition) {
        return contains(plan.groupFilters, condition)
               && (condition.is(Kind::Compare)
                       ? plan.draft.rose.has_value()
                       : plan.draft.analysis == Analysis::Rank && !isAggregated(condition));
    });
    return describeConditions(schema, conditions);
}

QString named(const Schema& schema, const Terms& terms)
{
    if (terms.size() > mostColumnsNamed)
        return describeRows(schema, tableOf(terms.front()));
    QStringList names;
    for (const Term& term : terms)
        names << describe(schema, term);
    return listInWords(names);
}

QString orderInWords(const Schema& schema, const Plan& plan)
{
    if (!plan.ordered)
        return {};
    const Order& order = plan.order.front();
    const QString key = describe(schema, order.term);
    if (!plan.limit && !plan.draft.ranking)
        return (order.descending ? Tr::tr("by %1, highest first") : Tr::tr("by %1, lowest first")).arg(key);
    if (keepsBothEnds(plan))
        return Tr::tr("top and bottom %1 by %2").arg(plan.draft.ranking->count.value_or(1)).arg(key);
    const QString kept = plan.skip > 0
                             ? (order.descending ? Tr::tr("number %1 from the top by %2")
                                                 : Tr::tr("number %1 from the bottom by %2"))
                             : (order.descending ? Tr::tr("top %1 by %2") : Tr::tr("bottom %1 by %2"));
    const QString text = kept.arg(QString::number(plan.skip + plan.limit.value_or(1)), key);
    return plan.limitPer.empty() ? text : Tr::tr("%1 within each group").arg(text);
}

/// Follow-up questions that change just this part.
std::vector<Choice> variationsOf(const Schema& schema, const Term& term)
{
    std::vector<Choice> choices;
    if (term.is(Kind::Aggregate) && term.op >= Op::Sum && term.op <= Op::Median && term.per.empty()
        && term.where.empty()) {
        for (const auto& [op, word] :
             {std::pair{Op::Sum, "sum"}, {Op::Average, "average"}, {Op::Median, "median"}}) {
            if (op != term.op && (op != Op::Sum || schema.additivity(term.args[0]) != Additivity::Rate))
                choices.push_back(
                    {describe(schema, aggregate(op, term.args[0])), QString("the %1 instead").arg(word)});
        }
    }
    if (term.is(Kind::TimePart) && isPeriodGrain(*term.grain)) {
        for (const auto& [grain, word] : {std::pair{TimeGrain::Day, "daily"},
                                          {TimeGrain::Week, "weekly"},
                                          {TimeGrain::Month, "monthly"},
                                          {TimeGrain::Quarter, "quarterly"},
                                          {TimeGrain::Year, "yearly"}}) {
            if (grain != term.grain && grain >= schema.grainOf(term.args[0].column))
                choices.push_back({Tr::tr("by %1").arg(describe(schema, timePart(grain))),
                                   QString("%1 instead").arg(word)});
        }
    }
    return choices;
}

bool isLabel(const Schema& schema, const Term& term)
{
    return term.is(Kind::Column) && contains(schema.table(tableOf(term)).label, term.column.column);
}

/// An id that is shown only to tell apart the names beside it.
bool isIdBesideName(const Schema& schema, const Plan& plan, std::size_t place)
{
    const Term& term = plan.groups[place];
    return place > 0 && term.is(Kind::Column) && !isLabel(schema, term) && !contains(plan.draft.groups, term)
           && schema.identity(rowsOf(tableOf(term))) == Terms{term}
           && tableOf(plan.groups[place - 1]) == tableOf(term);
}

ColumnMeaning::Kind kindOf(const Schema& schema, const Plan& plan, const Term& term, std::size_t place)
{
    using Shown = ColumnMeaning::Kind;
    const bool summary = plan.isSummary();
    if (summary && place >= plan.groups.size()) {
        const bool date = term.is(Kind::Aggregate) && term.op != Op::Count && schema.isDate(term.args[0]);
        return date || (term.op == Op::Rank && term != plan.outputs.front()) || contains(plan.asides, term)
                   ? Shown::Detail
                   : Shown::Measure;
    }
    const bool asked = contains(plan.draft.targets, term) || contains(plan.order, term, &Order::term);
    if (schema.isMeasure(term) && (place > 0 || !summary))
        return asked || plan.outputs.size() <= 3 ? Shown::Measure : Shown::Detail;
    const bool extra =
        summary ? isIdBesideName(schema, plan, place) : place > (isLabel(schema, term) ? 1 : 0);
    if (extra && !asked)
        return Shown::Detail;
    return term.is(Kind::TimePart) || schema.isDate(term) ? Shown::Time : Shown::Category;
}

Derivation derivationOf(const Plan& plan, const Term& term)
{
    if (plan.shape == ResultMeaning::Shape::Change && term.op == Op::Divide
        && term.args[0].op == Op::Subtract)
        return Derivation::PercentChange;
    switch (term.op) {
    case Op::Running: return Derivation::RunningTotal;
    case Op::Moving: return Derivation::MovingAverage;
    case Op::ShareOfTotal: return Derivation::Share;
    default: return Derivation::None;
    }
}

ColumnMeaning columnMeaning(const Schema& schema, const Plan& plan, std::size_t place)
{
    const Terms columns = plan.columns();
    const Term& term = columns[place];
    ColumnMeaning meaning{.kind = kindOf(schema, plan, term, place),
                          .label = describe(schema, term),
                          .unit = schema.unit(term),
                          .grain = term.grain,
                          .derivation = derivationOf(plan, term)};
    const bool overTime = std::ranges::any_of(
        columns, [&](const Term& other) { return other.is(Kind::TimePart) || schema.isDate(other); });
    const Additivity additivity = schema.additivity(term);
    meaning.additive =
        meaning.kind == ColumnMeaning::Kind::Measure
        && (additivity == Additivity::Flow || (additivity == Additivity::Snapshot && !overTime));
    if (term.is(Kind::Column) && meaning.kind == ColumnMeaning::Kind::Time
        && schema.column(term.column).type != ValueType::DateTime)
        meaning.grain = schema.grainOf(term.column);
    if (term.is(Kind::Band))
        meaning.bandWidth = toNumber(term.values[0]);
    if (place > 0 && term.is(Kind::Column)) {
        const Terms names = schema.names(rowsOf(tableOf(term)));
        meaning.continuesName = names.size() > 1 && names[1] == term && names[0] == columns[place - 1]
                                && !schema.table(tableOf(term)).label.empty();
    }
    return meaning;
}

void setDaysCovered(const Schema& schema, const Plan& plan, ResultMeaning& meaning)
{
    const auto time = std::ranges::find(plan.groups, Kind::TimePart, &Term::kind);
    if (time == plan.groups.end() || !schema.isDate(time->args[0]))
        return;
    const ColumnId date = time->args[0].column;
    std::tie(meaning.firstDay, meaning.lastDay) = schema.span(date);
    meaning.lastDay = periodEnd(meaning.lastDay, schema.grainOf(date));
    for (const Term& filter : plan.filters) {
        if (!filter.is(Kind::Within) || filter.negated || filter.args[0].column != date)
            continue;
        meaning.firstDay = std::max(meaning.firstDay, toDate(filter.values[0]));
        meaning.lastDay =
            isNull(filter.values[1]) ? meaning.lastDay : std::min(meaning.lastDay, toDate(filter.values[1]));
    }
}

} // namespace

std::vector<ReadingPart> readingOf(const Schema& schema, const Plan& plan,
                                   const std::vector<Alternatives>& alternatives)
{
    std::vector<ReadingPart> parts;
    const auto add = [&](const QString& text, const Terms& terms, bool varies) {
        ReadingPart part{text, varies ? variationsOf(schema, terms.front()) : std::vector<Choice>()};
        for (const Alternatives& other : alternatives) {
            if (anyPart(combine(Kind::And, terms), [&](const Term& term) { return term == other.term; }))
                part.alternatives = other.choices + part.alternatives;
        }
        parts.push_back(std::move(part));
    };
    if (!plan.isSummary())
        add(named(schema, plan.outputs), plan.outputs, false);
    for (const Term& output : plan.isSummary() ? plan.outputs : Terms())
        add(describe(schema, output), {output}, plan.outputs.size() == 1);
    for (const Term& group : plan.groups)
        add(Tr::tr("by %1").arg(describe(schema, group)), {group}, plan.groupFilters.empty() && !plan.limit);
    for (const Term& condition : statedConditions(schema, plan))
        add(describeCondition(schema, condition), {condition}, false);
    if (plan.ordered)
        parts.push_back({orderInWords(schema, plan)});
    return parts;
}

QString explanationOf(const Schema& schema, const Plan& plan, const std::vector<int>& joins)
{
    QString text;
    if (plan.isSummary() && !plan.outputs.empty())
        text = Tr::tr("Works out the %1")
                   .arg(named(schema,
                              Terms(plan.outputs.begin(),
                                    plan.outputs.begin() + std::min(plan.outputs.size(), mostColumnsNamed))));
    else
        text = Tr::tr("Lists the %1").arg(named(schema, plan.columns()));
    if (!plan.groups.empty() && !plan.outputs.empty())
        text = Tr::tr("%1 for each %2").arg(text, named(schema, plan.groups));
    if (!plan.splits.empty())
        text = Tr::tr("%1, split by whichever category concentrates the change most").arg(text);
    for (const Term& condition : statedConditions(schema, plan))
        text += ", " + describeCondition(schema, condition);
    if (plan.limit && !plan.ordered)
        text = Tr::tr("%1, and keeps the first %2").arg(text).arg(*plan.limit);
    else if (plan.ordered)
        text = (plan.limit || plan.draft.ranking ? Tr::tr("%1, and keeps the %2") : Tr::tr("%1, sorted %2"))
                   .arg(text, orderInWords(schema, plan));
    QStringList links;
    for (const int index : joins) {
        const Join& join = schema.catalog().joins[index];
        links << Tr::tr("%1 to %2 by %3")
                     .arg(schema.table(join.child).name, schema.table(join.parent).name,
                          schema.column({join.child, join.childColumns[0]}).name);
    }
    return links.isEmpty() ? text + '.' : Tr::tr("%1. It links %2.").arg(text, listInWords(links));
}

ResultMeaning meaningOf(const Schema& schema, const Plan& plan, bool rowsShared)
{
    ResultMeaning meaning{.shape = plan.shape,
                          .ordered = plan.ordered,
                          .partial = plan.limit || plan.draft.ranking || !plan.groupFilters.empty(),
                          .scope = scopeOf(schema, plan),
                          .wantedChart = plan.draft.chart,
                          .wantedStack = plan.draft.stacked};
    if (plan.ordered && plan.skip == 0 && schema.isQuantity(plan.order.front().term))
        meaning.highestFirst = plan.order.front().descending;
    if (!plan.splits.empty())
        meaning.columns.push_back({.kind = ColumnMeaning::Kind::Category, .label = Tr::tr("group")});
    for (std::size_t place = 0; place < plan.groups.size() + plan.outputs.size(); ++place) {
        meaning.columns.push_back(columnMeaning(schema, plan, place));
        meaning.columns.back().additive = meaning.columns.back().additive && !rowsShared;
    }
    if (plan.shape == ResultMeaning::Shape::Drivers
        || (plan.shape == ResultMeaning::Shape::Change
            && !contains(plan.groups, Kind::TimePart, &Term::kind)))
        meaning.scope = describeConditions(
            schema, Terms(plan.filters.begin(), std::ranges::find(plan.filters, Kind::Or, &Term::kind)));
    setDaysCovered(schema, plan, meaning);
    return meaning;
}

} // namespace querent::planner
