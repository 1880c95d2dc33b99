#include "engine/core/tr.h"
#include "engine/writer/checks/checks.h"

namespace querent::writer {
namespace {

using Op = Condition::Op;

std::optional<Op> boundAskedFor(const Mentions& mentions, const Mention& number)
{
    const Mention& before = mentions.beside(number, -1);
    const Mention& after = mentions.beside(number, 1);
    if (after.is({Cue::OrMore, Cue::OrLess}) && !after.is(Cue::Plus)
        && !mentions.beside(number, 2).is(Cue::Than))
        return after.is(Cue::OrMore) ? Op::AtLeast : Op::AtMost;
    // An adjective, such as "older", may be tested on a column that runs the other way.
    if (!before.meanings.empty())
        return std::nullopt;
    for (const auto& [cue, op] : {std::pair(Cue::Greater, Op::Greater), std::pair(Cue::AtLeast, Op::AtLeast),
                                  std::pair(Cue::Less, Op::Less), std::pair(Cue::AtMost, Op::AtMost)}) {
        if (before.is(cue))
            return op;
    }
    return std::nullopt;
}

/// As a direction and the last whole number let through, so that `> 4` and `>= 5` are the same.
std::pair<bool, double> boundary(Op op, double number)
{
    return {op == Op::Greater || op == Op::AtLeast, op == Op::Greater ? number + 1
                                                    : op == Op::Less  ? number - 1
                                                                      : number};
}

bool holdsAverage(const BoundQuery& query, Scoped side)
{
    return anyPartOf(*query.definition(side).value_or(side).expr, [](const Expr& part) {
        const auto averages = [](const Expr& each) { return isCall(each, {u"avg", u"median"}); };
        return averages(part) || (part.query && anyPartOf(part.query->items[0].expr, averages));
    });
}

/// "Above the average", where each comparison with an average keeps what is below it.
bool reversesAverage(const Evidence& evidence, const Mention& comparison)
{
    const bool above = comparison.is({Cue::Greater, Cue::AtLeast});
    const Mentions& mentions = evidence.mentions;
    const int next = mentions.beside(comparison, 1).is(Cue::Than) ? 2 : 1;
    if ((!above && !comparison.is({Cue::Less, Cue::AtMost}))
        || !mentions.beside(comparison, next).is({Cue::Average, Cue::Median}))
        return false;
    bool tested = false;
    for (const Scoped each : evidence.query.expressions()) {
        if (!isInfix(*each.expr, {u"<", u"<=", u">", u">="}))
            continue;
        const bool onRight = holdsAverage(evidence.query, each.arg(1));
        // An adjective gives the direction of its own column only.
        const bool sameScale =
            comparison.meanings.empty()
            || planner::contains(evidence.query.columnsIn(each), comparison.meanings[0].column);
        if (onRight == holdsAverage(evidence.query, each.arg(0)) || !sameScale)
            continue;
        if ((each.expr->name.startsWith('>') == onRight) == above)
            return false;
        tested = true;
    }
    return tested;
}

bool altersNumber(const Evidence& evidence, const Mention& mention)
{
    const auto number =
        mention.is(planner::Kind::Constant) ? toNumber(mention.meanings[0].values[0]) : std::nullopt;
    const auto asked = number ? boundAskedFor(evidence.mentions, mention) : std::nullopt;
    if (!asked)
        return false;
    bool tested = false;
    bool faithful = false;
    for (const Condition& condition : evidence.conditions) {
        const double spelled = toNumber(condition.values[0]).value_or(NAN);
        tested |= std::abs(spelled - *number) <= 1;
        faithful |= condition.op > Op::Like && boundary(condition.op, spelled) == boundary(*asked, *number);
    }
    return tested && !faithful;
}

/// The NOT of IS NOT NULL turns no comparison round.
bool negatesTest(const Evidence& evidence)
{
    return std::ranges::adjacent_find(evidence.words,
                                      [](const SqlToken& word, const SqlToken& next) {
                                          return word.names("not") && !next.names("null");
                                      })
           != evidence.words.end();
}

} // namespace

Doubts checkBounds(const Evidence& evidence)
{
    const bool mayBeTurned = evidence.mentions.has({Cue::Not, Cue::Never, Cue::Always, Cue::Only})
                             || evidence.uses({u"except", u"case"}) || negatesTest(evidence);
    if (mayBeTurned)
        return {};
    Doubts doubts;
    const QString text = Tr::tr("The comparison with %1 is not the one that the question gives.");
    for (const Mention& mention : evidence.mentions.all) {
        if (altersNumber(evidence, mention)
            || (mention.is(planner::Kind::Within) && misplacesBound(evidence, mention)))
            doubts.push_back({Doubt::Kind::Altered, text.arg(mention.words)});
        else if (const Mention& next = evidence.mentions.beside(mention, 1);
                 reversesAverage(evidence, mention))
            doubts.push_back(
                {Doubt::Kind::Altered,
                 text.arg((next.is(Cue::Than) ? evidence.mentions.beside(next, 1) : next).words)});
    }
    return doubts;
}

} // namespace querent::writer
