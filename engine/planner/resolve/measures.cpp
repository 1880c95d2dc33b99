#include "engine/planner/resolve/measures.h"

#include "engine/core/tr.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

/// For a column of averages, the table's one count: the number of cases behind each.
std::optional<Term> weightFor(const Schema& schema, const Term& measure)
{
    if (!measure.is(Kind::Column)
        || !(schema.words(measure.column).contains("average")
             || schema.words(measure.column).contains("mean")))
        return std::nullopt;
    Terms counts;
    for (const ColumnId id : schema.columnsOf(tableOf(measure))) {
        const Term other = columnTerm(id);
        if (schema.isCount(other))
            counts.push_back(other);
    }
    // Votes and calories are counts too, but not of the cases that were averaged.
    const auto countsCases = [&](const Term& count) {
        const QStringList& name = schema.words(count.column);
        return Vocabulary::instance().anyIsA("anonymous", name)
               || Vocabulary::instance().anyIsA("event", name)
               || Vocabulary::instance().anyIsA("occasion", name) || dictionary::namesPeople(name.last());
    };
    return counts.size() == 1 && countsCases(counts.front()) ? std::optional(counts.front()) : std::nullopt;
}

} // namespace

Term summarised(const Schema& schema, const Term& quantity)
{
    if (isAggregated(quantity))
        return quantity;
    if (schema.additivity(quantity) <= Additivity::Snapshot)
        return aggregate(Op::Sum, quantity);
    if (quantity.is(Kind::Arithmetic, Op::Divide) && schema.additivity(quantity.args[0]) == Additivity::Flow
        && schema.additivity(quantity.args[1]) == Additivity::Flow) {
        return labelled(arithmetic(Op::Divide, aggregate(Op::Sum, quantity.args[0]),
                                   aggregate(Op::Sum, quantity.args[1])),
                        quantity.label, quantity.unit);
    }
    if (const std::optional<Term> formula = schema.formulaOf(quantity))
        return summarised(schema, *formula);
    const std::optional<Term> weight = weightFor(schema, quantity);
    return weight ? weightedAverage(schema, quantity, *weight) : aggregate(Op::Average, quantity);
}

Term weightedAverage(const Schema& schema, const Term& quantity, const Term& weight)
{
    const Column* column = schema.columnIn(quantity);
    const Terms present =
        !column || mayLack(*column) ? Terms{negate(combine(Kind::Missing, {quantity}))} : Terms{};
    const Term weighted =
        arithmetic(Op::Divide, aggregate(Op::Sum, arithmetic(Op::Multiply, quantity, weight)),
                   aggregate(Op::Sum, weight, present));
    return labelled(weighted,
                    Tr::tr("%1, weighted by %2").arg(describe(schema, quantity), describe(schema, weight)),
                    schema.unit(quantity));
}

Term restricted(Term figure, const Terms& conditions)
{
    figure.label.clear();
    if (figure.is(Kind::Aggregate) && figure.per.empty()) {
        figure.where = figure.where + conditions;
        return figure;
    }
    for (Term& part : figure.args)
        part = restricted(part, conditions);
    return figure;
}

Term shareOf(const Term& figure, const Terms& conditions)
{
    return labelled(arithmetic(Op::Divide, restricted(figure, conditions), figure), {},
                    Unit{Unit::Kind::Fraction});
}

Term ratioOf(const Schema& schema, const Term& above, const Term& below)
{
    // "The average price per metre" is not one average price over all the metres.
    if (above.is(Kind::Aggregate) && above.op > Op::Sum && above.args.size() == 1 && above.per.empty()
        && schema.isMeasure(below)) {
        const Term& each = above.args[0];
        if (above.op == Op::Average && schema.additivity(each) == Additivity::Flow)
            return ratioOf(schema, each, below);
        Term statistic = above;
        statistic.args = {arithmetic(Op::Divide, each, below)};
        return statistic;
    }
    if (!isAggregated(above) && !isAggregated(below) && schema.additivity(above) != Additivity::Rate
        && schema.additivity(below) != Additivity::Rate)
        return arithmetic(Op::Divide, aggregate(Op::Sum, above), aggregate(Op::Sum, below));
    return arithmetic(Op::Divide, summarised(schema, above), summarised(schema, below));
}

Terms aggregatesIn(const Terms& terms)
{
    Terms found;
    for (const Term& term : terms) {
        for (const Term& figure : term.is(Kind::Aggregate) ? Terms{term} : aggregatesIn(term.args))
            addOnce(found, figure);
    }
    return found;
}

} // namespace querent::planner
