#include "engine/core/tr.h"
#include "engine/planner/compose/comparison.h"
#include "engine/planner/compose/compose.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

Op comparisonOf(const Phrase& phrase)
{
    if (phrase.is({Cue::AtLeast, Cue::Since, Cue::OrMore}))
        return Op::AtLeast;
    if (phrase.is({Cue::AtMost, Cue::Until, Cue::OrLess}))
        return Op::AtMost;
    return phrase.is({Cue::Greater, Cue::After, Cue::Most, Cue::High}) ? Op::Greater : Op::Less;
}

bool isAmount(const Sentence& s, int at)
{
    return s.isNumber(at)
           || (s[at].is(Kind::Constant) && !std::holds_alternative<QString>(s.term(at)->values[0]));
}

/// "Sold more in 2024 than in 2023": one measure, for two sets of rows.
bool readTwoSided(Sentence& s, int& at)
{
    if (s[at + 1].is(Kind::Rows) && s[at + 1].plural && s[s.after(at + 2, linking) + 1].is(Cue::Than)
        && s[s.after(at + 2, linking)].isCondition())
        s.fold(at + 1, at + 1, aggregate(Op::Count, *s.term(at + 1)));
    const bool measureFollows = s.isQuantity(at + 1);
    const int measure = measureFollows ? at + 1 : s.before(at - 1, linking);
    const int left = s.after(at + (measureFollows ? 2 : 1), linking);
    const int right = s.after(left + 2, linking);
    const bool alike =
        s[left].isCondition() && s[right].isCondition() && s.term(left)->args == s.term(right)->args;
    // "Bought less in May than in June, by value".
    const int named = s.after(right + 1, {Cue::Comma, Cue::By});
    const bool namedLast = !measureFollows && s.isQuantity(named) && s[named - 1].is(Cue::By);
    if (!alike || !s[left + 1].is(Cue::Than) || !s.isQuantity(namedLast ? named : measure))
        return false;
    const Term figure = summarised(s.schema, *s.term(namedLast ? named : measure));
    const Term sides = compare(comparisonOf(s[at]), restricted(figure, {*s.term(left)}),
                               restricted(figure, {*s.term(right)}));
    // "Planted more acres" names the figure twice.
    at -= measureFollows && s[at - 1].term == s[measure].term ? 1 : 0;
    at = s.isQuantity(measure) ? std::min(at, measure) : at;
    s.fold(at, namedLast ? named : right, sides);
    return true;
}

/// "Did better in maths than in reading": two measures of one row.
bool readTwoMeasures(Sentence& s, int at)
{
    const int left = s.after(at + 1, Cue::In);
    const int right = s.after(left + 2, Cue::In);
    if (left == at + 1 || !s.isMeasure(left) || !s[left + 1].is(Cue::Than) || !s.isMeasure(right)
        || *s.term(left) == *s.term(right))
        return false;
    s.fold(at, right, compare(comparisonOf(s[at]), *s.term(left), *s.term(right)));
    return true;
}

/// "Above average in both maths and science" is said of each.
void repeatForBoth(Sentence& s, int at)
{
    const int first = s.after(at + 3, Cue::Both);
    if (!s[at].is(comparatives) || !s[at + 1].is(Cue::Average) || !s[at + 2].is(Cue::In)
        || !s.isMeasure(first) || !s[first + 1].is(Cue::And) || !s.isMeasure(first + 2))
        return;
    const auto bounded = [&](int measure) {
        return compare(comparisonOf(s[at]), *s.term(measure), {.kind = Kind::Lookup, .op = Op::Average});
    };
    s.fold(at, first + 2, conjunction({bounded(first), bounded(first + 2)}));
}

/// "Between week 4 and week 9" is "week between 4 and 9".
void nameRangeOnce(Sentence& s, int at)
{
    if (!s[at].is({Cue::Between, Cue::From}) || !s[at + 1].is(Kind::Column) || !isAmount(s, at + 2)
        || !s[at + 3].is(s[at].is(Cue::Between) ? Cue::And : Cue::To) || s[at + 4].term != s[at + 1].term
        || !isAmount(s, at + 5) || s.has({Cue::Change, Cue::Fall, Cue::Difference, Cue::Compare}))
        return;
    s.erase(at + 4);
    std::swap(s.edit(at), s.edit(at + 1));
    s.edit(at + 1).cues = Cue::Between;
}

/// "Where men outnumber women".
bool readOutnumbering(Sentence& s, int& at)
{
    if (!s[at - 1].is(Kind::OneOf) || !s[at + 1].is(Kind::OneOf)
        || s.term(at - 1)->args != s.term(at + 1)->args || !s[at].is(Cue::Greater) || s[at].term
        || s[at].is(Cue::In) || !s[at - 2].is(Cue::That))
        return false;
    const bool measured = s.isQuantity(at + 2);
    const Term figure = measured ? summarised(s.schema, *s.term(at + 2)) : aggregate(Op::Count, rowsOf(-1));
    s.fold(
        at - 1, at + (measured ? 2 : 1),
        compare(Op::Greater, restricted(figure, {*s.term(at - 1)}), restricted(figure, {*s.term(at + 1)})));
    --at;
    return true;
}

/// "Teams with more women than men".
bool readMoreOfOne(Sentence& s, int at)
{
    if (!s[at - 1].is(Cue::Have) || !s[at].is({Cue::Most, Cue::Least}) || !s[at + 1].is(Kind::OneOf)
        || !s[at + 2].is(Cue::Than) || !s[at + 3].is(Kind::OneOf)
        || s.term(at + 1)->args != s.term(at + 3)->args || s.isNoun(at + 4))
        return false;
    const auto count = [&](int kind) { return aggregate(Op::Count, rowsOf(-1), {*s.term(kind)}); };
    s.fold(at, at + 3, compare(comparisonOf(s[at]), count(at + 1), count(at + 3)));
    return true;
}

/// "Teams where women earn more than men".
bool readTwoKinds(Sentence& s, int& at)
{
    const int left = at - 2;
    if (!s[left - 1].is(Cue::That) || !s[left].is(Kind::OneOf) || !s.isMeasure(at - 1)
        || !s[at].is({Cue::Greater, Cue::Less}) || !s[at + 1].is(Kind::OneOf)
        || s.term(left)->args != s.term(at + 1)->args)
        return false;
    const Term figure =
        s[left].plural ? aggregate(Op::Average, *s.term(at - 1)) : summarised(s.schema, *s.term(at - 1));
    s.fold(left, at + 1,
           compare(comparisonOf(s[at]), restricted(figure, {*s.term(left)}),
                   restricted(figure, {*s.term(at + 1)})));
    at = left;
    return true;
}

/// "More than half the clients have a loan", "under 10% of orders were late".
bool readBoundedShare(Sentence& s, int at)
{
    const std::optional<Term>& amount = s[at + 1].term;
    const bool percent = amount && isPercentage(*amount);
    if (!s[at].is(comparatives) || !amount || !numberIn(*amount) || (!percent && numberIn(*amount) != 0.5))
        return false;
    const int rows = s.after(at + 2, Cue::Of);
    const int said =
        s.after(s[rows].is(Kind::Rows) ? rows + 1 : rows, {Cue::Is, Cue::Have, Cue::Verb, Cue::In});
    const Term bound =
        labelled(number(*numberIn(*amount) / (percent ? 100 : 1)), {}, Unit{Unit::Kind::Fraction});
    // "Categories with more than 10% of sales".
    if (rows > at + 2 && s.isMeasure(rows) && s[rows + 1].is({Cue::Stop, Cue::In}) && s.dimensionBefore(at)
        && !s.quantityBefore(at) && s.schema.additivity(*s.term(rows)) == Additivity::Flow
        && !s.schema.isPlanned(*s.term(rows))) {
        s.fold(at, rows,
               compare(comparisonOf(s[at]), windowed(Op::ShareOfTotal, summarised(s.schema, *s.term(rows))),
                       bound));
        return true;
    }
    if ((!s[rows].is(Kind::Rows) && !s[at - 1].is(Cue::That)) || !(s.isFlag(said) || s[said].is(Kind::OneOf))
        || s[said + 1].isTerm())
        return false;
    const Term share = rateOf(s.schema, s.isFlag(said) ? s.schema.isSet(*s.term(said)) : *s.term(said));
    s.fold(at, said, compare(comparisonOf(s[at]), share, bound));
    return true;
}

/// Whoever bought every product has as many different ones as there are.
void readEvery(Sentence& s, int at)
{
    const Term kinds = *s.term(at + 1);
    // "Who returned all orders" means all of their own.
    if (kinds.is(Kind::Rows) && (tableOf(kinds) < 0 || s.schema.holdsEvents(tableOf(kinds))))
        return s.reject();
    const Term hasAll = compare(Op::Equal, aggregate(Op::Count, kinds), {.kind = Kind::Lookup});
    s.draft.distinct = true;
    s.fold(at, at + 1, labelled(hasAll, Tr::tr("with every %1").arg(describe(s.schema, kinds))));
}

int readComparative(Sentence& s, int at)
{
    if (readTwoSided(s, at) || readTwoMeasures(s, at) || readOutnumbering(s, at) || readTwoKinds(s, at)
        || readMoreOfOne(s, at) || readBoundedShare(s, at))
        return at;
    // "Sales before discounts" are not those that are smaller.
    if (s[at].is({Cue::Before, Cue::After}) && !s[at].is(comparatives) && s.isMeasure(at + 1))
        return at;
    int last = at;
    std::optional<Term> subject = s[at].term;
    const Op op = comparisonOf(s[at]);
    if (s.isNoun(at + 1) && s[at + 2].is(Cue::Than)) {
        subject = s.isQuantity(at + 1) ? *s.term(at + 1) : countOf(s.schema, s[at + 1]);
        last = at + 2;
    } else if (s[at + 1].is(Cue::Than)) {
        last = at + 1;
    } else if (!s[at].is(comparatives | Cues{Cue::Before, Cue::After, Cue::Since, Cue::Until})) {
        return at;
    }
    // In "the delay is longer than", the adjective only gives the direction.
    if (const int named = s.before(at - 1, Cue::Is);
        subject && s.isQuantity(named) && s[at].term && !s[named].verbal && s.term(named)->op != Op::Count)
        subject.reset();
    // "Twice the average", "three times the median".
    const int times = s.isNumber(last + 1) ? last + 2 : last + 1;
    if (s[times].is(Cue::Times) && s[last + 1].term
        && (s[s.after(times + 1, Cue::Sum)].is({Cue::Average, Cue::Median, Cue::Own})
            || s.isQuantity(times + 1))) {
        const Term factor = *s[last + 1].term;
        last = times;
        const std::optional<Term> benchmark = readBenchmark(s, last);
        return benchmark ? foldComparison(s, at, last, {{op, arithmetic(Op::Multiply, *benchmark, factor)}},
                                          subject)
                         : at;
    }
    // "More than 10% under budget".
    if (s.isNumber(last + 1) && isPercentage(*s.term(last + 1)) && (op == Op::Greater || op == Op::AtLeast)
        && s[last + 2].is({Cue::Greater, Cue::Less})) {
        const bool above = s[last + 2].is(Cue::Greater);
        const Term factor = number(1 + (above ? 1 : -1) * *numberIn(*s.term(last + 1)) / 100);
        const Op bound = above ? op : op == Op::Greater ? Op::Less : Op::AtMost;
        last += 2;
        const std::optional<Term> benchmark = readBenchmark(s, last);
        if (!benchmark)
            s.reject();
        return benchmark ? foldComparison(s, at, last,
                                          {{bound, arithmetic(Op::Multiply, *benchmark, factor)}}, subject)
                         : at;
    }
    // "Above 90% of the appraised value".
    if (s.isNumber(last + 1) && isPercentage(*s.term(last + 1)) && s[last + 2].is(Cue::Of)
        && s.isMeasure(last + 3) && s.isMeasure(s.before(at - 1, linking))
        && s.schema.additivity(*s.term(s.before(at - 1, linking))) != Additivity::Rate)
        return foldComparison(
            s, at, last + 3,
            {{op, arithmetic(Op::Multiply, *s.term(last + 3), number(*numberIn(*s.term(last + 1)) / 100))}},
            subject);
    if (isAmount(s, last + 1) || s[last + 1].is(Kind::Lookup))
        return foldComparison(s, at, last + 1, {{op, *s.term(last + 1)}}, subject);
    const bool onlyMaybe =
        s[at].is({Cue::In, Cue::Have}) && !s.isQuantity(last + 1) && !s[last + 1].is(Cue::Average);
    // "Reached a score of 50".
    if (!subject && s[at].is(Cue::Have) && s.isMeasure(last + 1) && s[last + 2].is(Cue::Of)
        && isAmount(s, last + 3))
        return foldComparison(s, at, last + 3, {{op, *s.term(last + 3)}}, *s.term(last + 1));
    const bool isLevel = s[last + 1].is(Kind::Column) && s.schema.hasRole(*s.term(last + 1), Role::Category)
                         && s.schema.isNumber(*s.term(last + 1)) && s.isMeasure(s.before(at - 1, Cue::Is));
    if (s[last + 1].is(Kind::Column) && (s.schema.isDate(*s.term(last + 1)) || isLevel) && !onlyMaybe)
        return foldComparison(s, at, last + 1, {{op, *s.term(last + 1)}}, subject);
    const std::optional<Term> benchmark = onlyMaybe ? std::nullopt : readBenchmark(s, last);
    // "More than 2000" is a year only beside another one.
    const auto isDated = [&](int i) { return s[i].is(Kind::Within); };
    if (benchmark && isDated(last) && s[last].length() == 1 && !s[last - 1].is({Cue::In, Cue::Of})
        && !s.anyBefore(last, isDated) && benchmark->op == Op::None && benchmark->args.empty())
        return at;
    // To "hit the highest" is to have it.
    const bool unbeatable =
        benchmark && benchmark->op == Op::Max && benchmark->where.empty() && op == Op::AtLeast;
    return benchmark && !unbeatable ? foldComparison(s, at, last, {{op, *benchmark}}, subject) : at;
}

} // namespace

void readComparisons(Sentence& s)
{
    const Cues openers = comparatives | Cues{Cue::Before, Cue::After, Cue::Since, Cue::Until,
                                             Cue::Most,   Cue::Least, Cue::High,  Cue::Low};
    for (int at = 0; at < s.size() && !s.rejected; ++at) {
        repeatForBoth(s, at);
        nameRangeOnce(s, at);
        // "Ten times or more".
        if (s.isNumber(at) && s[at + 1].is(Cue::Times) && s[at + 2].is({Cue::OrMore, Cue::OrLess}))
            std::swap(s.edit(at + 1), s.edit(at + 2));
        const bool between = s[at].is(Cue::Between) && s[at + 2].is({Cue::And, Cue::To});
        if (between && isAmount(s, at + 1) && isAmount(s, at + 3))
            at = foldComparison(s, at, at + 3,
                                {{Op::AtLeast, *s.term(at + 1)}, {Op::AtMost, *s.term(at + 3)}});
        else if (isAmount(s, at) && s[at + 1].is(Cue::To) && isAmount(s, at + 2))
            at = foldComparison(s, at, at + 2, {{Op::AtLeast, *s.term(at)}, {Op::AtMost, *s.term(at + 2)}});
        else if (isAmount(s, at) && s[at + 1].is(Cue::To) && s[at + 2].is(Cue::Less) && isAmount(s, at + 3))
            at = foldComparison(s, at, at + 3, {{Op::AtLeast, *s.term(at)}, {Op::Less, *s.term(at + 3)}});
        else if (isAmount(s, at) && s[at + 1].is({Cue::OrMore, Cue::OrLess}) && !isAmount(s, at + 2))
            at = foldComparison(s, at, at + 1, {{comparisonOf(s[at + 1]), *s.term(at)}}, s[at + 1].term);
        else if (isAmount(s, at) && s[at + 2].is({Cue::OrMore, Cue::OrLess})
                 && (s.isNoun(at + 1) || s[at + 1].is(Cue::Unit))) {
            // "500 Mbps or faster" is about speed, and not about time taken.
            if (s.isMeasure(at + 1) && s[at + 2].term && s[at + 2].term != *s.term(at + 1))
                return s.reject();
            const Op op = comparisonOf(s[at + 2]);
            const std::optional<Term> subject = s[at + 1].is(Cue::Unit) ? s[at + 2].term : std::nullopt;
            s.erase(at + 2);
            at = foldComparison(s, at, at, {{op, *s.term(at)}}, subject);
        } else if (s[at].is(Cue::Every) && s.isDimension(at + 1) && s.nounBefore(at))
            readEvery(s, at);
        else if (s[at].is({Cue::Negative, Cue::Positive}))
            at = foldComparison(s, at, at, {{s[at].is(Cue::Negative) ? Op::Less : Op::Greater, number(0)}});
        else if (s[at].is(Cue::Multiple) && s.isDimension(s.afterConditions(at + 1)))
            at = foldComparison(s, at, at, {{Op::Greater, number(1)}});
        else if (s[at].is(openers))
            at = readComparative(s, at);
    }
}

} // namespace querent::planner
