#include "engine/planner/compose/aggregates.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/compose/compose.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

/// The condition that a rate is the rate of, if the phrase can be one.
std::optional<Term> ratedCondition(const Sentence& s, int cue, int at)
{
    if (s.isFlag(at))
        return s.schema.isSet(*s.term(at));
    // "The termination rate", beside a date that only those who left have.
    if (s[at].is(Kind::Column) && isCalendar(s.schema.columnIn(*s.term(at))->type) && at < cue
        && !s[cue].is(Cue::Share) && s.schema.columnIn(*s.term(at))->profile.missing > 0)
        return presenceOf(s.schema, *s.term(at));
    const bool value = s[at].is(Kind::OneOf) && s[at].cost < 0.9 && !isPeriod(*s.term(at))
                       && (at > cue || s[at].end == s[cue].begin);
    return value && !s[cue].is(Cue::Share) ? std::optional(*s.term(at)) : std::nullopt;
}

std::optional<Term> sideOfRatio(const Sentence& s, int at)
{
    if (s[at].isCondition())
        return aggregate(Op::Count, rowsOf(s.tableAt(at)), {*s.term(at)});
    if (s.isFlag(at))
        return aggregate(Op::Count, rowsOf(s.tableAt(at)), {s.schema.isSet(*s.term(at))});
    if (s.isQuantity(at))
        return *s.term(at);
    return s[at].is(Kind::Rows) ? countOf(s.schema, s[at]) : std::nullopt;
}

/// "Price per square metre" divides, where "salary per grade" groups.
bool isDivisor(const Schema& schema, const Term& above, const Term& quantity)
{
    const Additivity additivity = schema.additivity(quantity);
    const Column* column = schema.columnIn(quantity);
    const std::optional<UnitWord> unit = schema.ownUnit(quantity);
    if (unit && unit->kind != u"time" && additivity != Additivity::Rate
        && !above.is(Kind::Aggregate, Op::Count))
        return true;
    if (above.is(Kind::Aggregate, Op::Average) && column && !column->profile.values.empty())
        return false;
    return additivity <= Additivity::Snapshot
           || (additivity == Additivity::Level && column && column->profile.distinct > 100);
}

bool isAlreadyPer(const Schema& schema, const Term& above, const Term& below)
{
    const Term& rate = above.is(Kind::Aggregate) ? above.args[0] : above;
    if (!rate.is(Kind::Column) || !below.is(Kind::Column))
        return false;
    const QStringList& name = schema.words(rate.column);
    return name.size() > 2 && name[name.size() - 2] == u"per"
           && schema.words(below.column).contains(name.last());
}

/// "Per guest", beside a column of guests.
bool namesOneOfMany(const Sentence& s, int at)
{
    const Column* column = s.schema.columnIn(*s.term(at));
    const QString name = column ? foldText(column->name) : QString();
    return column && !s[at].plural && s[at].length() == 1 && singular(name) != name
           && s.schema.additivity(*s.term(at)) == Additivity::Flow;
}

/// "The robbery rate", of a column that holds no whole numbers, and so no count.
bool isRateAlready(const Sentence& s, int cue)
{
    const Column* column = s.isMeasure(cue - 1) ? s.schema.columnIn(*s.term(cue - 1)) : nullptr;
    return column && !s[cue].is({Cue::Share, Cue::Ratio, Cue::High}) && column->type != ValueType::Integer
           && !s.schema.isMoney(*s.term(cue - 1)) && !s.schema.mayBeMoney(*s.term(cue - 1))
           && !s.schema.ownUnit(*s.term(cue - 1));
}

/// In "the ratio of late orders to early orders", each noun only says what its condition counts.
void dropCountedNouns(Sentence& s)
{
    const int cue = s.find(Cue::Ratio);
    const int first = s.after(cue + 1, Cue::Of);
    const auto isCounted = [&](int at) {
        return s[at - 1].isCondition() && s[at].is(Kind::Rows) && s.tableAt(at) == s.tableAt(at - 1);
    };
    const int joiner = first + (isCounted(first + 1) ? 2 : 1);
    if (cue < 0 || !s[first].isCondition() || !s[joiner].is(Cue::To))
        return;
    for (const int at : {joiner + 2, first + 1}) {
        if (isCounted(at))
            s.moveToContext(at);
    }
}

} // namespace

Term rateOf(const Schema& schema, const Term& condition)
{
    const Term rate = shareOf(aggregate(Op::Count, rowsOf(tableOf(condition))), {condition});
    return labelled(rate, Tr::tr("%1 rate").arg(describeCase(schema, condition).toLower()));
}

void readRates(Sentence& s)
{
    dropCountedNouns(s);
    for (int cue = s.find(Cue::Rate); cue >= 0; cue = s.find(Cue::Rate, cue + 1)) {
        // "The failed test rate" names the column too.
        if (s[cue - 1].is(Kind::Column) && s[cue - 2].is(Kind::OneOf)
            && s.term(cue - 2)->args[0] == *s.term(cue - 1)) {
            s.fold(cue - 2, cue - 1, *s.term(cue - 2));
            --cue;
        }
        // "The theft rate per 1,000 people" says what it is the rate of.
        if (s.isMeasure(cue - 1) && s[cue + 1].is(Cue::Per)
            && s.isMeasure(cue + (s.isNumber(cue + 2) ? 3 : 2))) {
            s.erase(cue--);
            continue;
        }
        if (isRateAlready(s, cue)) {
            s.cost += 0.3;
            s.erase(cue--);
            continue;
        }
        const bool follows = s[cue + 1].is(Cue::Of) && !s[cue].is(Cue::Share) && !s[cue - 1].isTerm();
        if (s[cue].is(Cue::Ratio) && !s[cue - 1].isTerm() && s[s.after(cue + 1, Cue::Of) + 1].is(Cue::To))
            continue;
        const std::optional<Term> condition = ratedCondition(s, cue, follows ? cue + 2 : cue - 1);
        // The ratio of one thing to another is the rate of neither.
        if (!condition
            || (follows ? s[cue + 3].is(Cue::To) : s[cue].is(Cue::Ratio) && s[cue - 2].is(Cue::To)))
            continue;
        const int last = follows ? cue + 2 : cue;
        cue -= follows ? 0 : 1;
        cue -= s[cue - 1].is(Cue::Average) ? 1 : 0;
        s.fold(cue, last, rateOf(s.schema, *condition));
    }
}

void readRatios(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        joinDifferenceAt(s, at);
        // "Cases per 1,000 people".
        if (s.isQuantity(at) && s[at + 1].is(Cue::Per) && s.isNumber(at + 2) && s.isMeasure(at + 3)
            && isDivisor(s.schema, *s.term(at), *s.term(at + 3)))
            s.fold(
                at, at + 3,
                arithmetic(Op::Multiply, ratioOf(s.schema, *s.term(at), *s.term(at + 3)), *s.term(at + 2)));
        if (s[at].is(Cue::Ratio) && s[at + 1].cues == Cue::Of && s[at + 3].is(Cue::To))
            s.erase(at + 1);
        const bool leading = s[at].is(Cue::Ratio) && s[at + 2].is({Cue::To, Cue::And, Cue::Versus});
        const bool trailing = s[at + 1].is(Cue::To) && s[at + 3].is(Cue::Ratio);
        const bool per = s.isQuantity(at) && s[at + 1].is({Cue::Per, Cue::DividedBy}) && s.isQuantity(at + 2)
                         && (isDivisor(s.schema, *s.term(at), *s.term(at + 2)) || namesOneOfMany(s, at + 2));
        if (!leading && !trailing && !per)
            continue;
        // "Price per kilo" may be a column's own meaning.
        if (per && isAlreadyPer(s.schema, *s.term(at), *s.term(at + 2))) {
            s.erase(at + 1, at + 2);
            continue;
        }
        const int top = leading ? at + 1 : at;
        const std::optional<Term> above = sideOfRatio(s, top);
        const std::optional<Term> below = sideOfRatio(s, top + 2);
        // "The ratio of cash to card takings".
        if (leading && s[top].isCondition() && s[top + 2].isCondition() && s.isMeasure(top + 3)
            && s.schema.additivity(*s.term(top + 3)) == Additivity::Flow) {
            const Term total = summarised(s.schema, *s.term(top + 3));
            s.fold(at, top + 3,
                   arithmetic(Op::Divide, restricted(total, {*s.term(top)}),
                              restricted(total, {*s.term(top + 2)})));
        } else if (above && below)
            s.fold(at, top + (trailing ? 3 : 2), ratioOf(s.schema, *above, *below));
    }
}

} // namespace querent::planner
