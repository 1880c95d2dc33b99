#include "engine/planner/resolve/resolution.h"

#include "engine/core/tr.h"
#include "engine/planner/resolve/measures.h"

namespace querent::planner {
namespace {

/// An amount that the plan works out over rows in several currencies.
std::optional<Term> mixedAmount(const Resolution& r)
{
    std::optional<Term> found;
    const auto isMixed = [&](const Term& amount) {
        const std::optional<Term> currency = r.schema.currencyOf(amount);
        const auto picksOne = [&](const Term& filter) {
            return filter.is(Kind::OneOf) && !filter.negated && filter.values.size() == 1
                   && filter.args[0] == currency;
        };
        if (!currency || contains(r.plan.groups, *currency) || std::ranges::any_of(r.plan.filters, picksOne))
            return false;
        found = amount;
        return true;
    };
    for (const Term& figure : aggregatesIn(r.plan.outputs + r.plan.groupFilters)) {
        if (figure.op != Op::Count
            && std::ranges::any_of(figure.args, [&](const Term& arg) { return anyPart(arg, isMixed); }))
            break;
    }
    return found;
}

} // namespace

void keepCurrenciesApart(Resolution& r)
{
    const std::optional<Term> amount = mixedAmount(r);
    if (!amount)
        return;
    const Term currency = *r.schema.currencyOf(*amount);
    const QString& name = r.schema.columnIn(*amount)->name;
    Plan& plan = r.plan;
    if (!plan.limit && plan.groupFilters.empty() && plan.shape == ResultMeaning::Shape::Summary
        && !hasPart(combine(Kind::And, plan.outputs), Kind::Window)) {
        plan.groups.push_back(currency);
        r.notes << Tr::tr("%1 is in several currencies, so each is shown apart.").arg(name);
        return;
    }
    Obstacle choice{Obstacle::Kind::Choice, Tr::tr("%1 is in several currencies. Which is meant?").arg(name)};
    const Column& column = *r.schema.columnIn(currency);
    for (const ValueCount& held : column.profile.values)
        choice.choices.push_back(
            {toText(held.value), QString("where [%1] is \"%2\"").arg(column.name, toText(held.value))});
    r.stop(choice);
}

} // namespace querent::planner
