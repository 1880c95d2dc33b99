#include "engine/planner/compose/comparison.h"

#include "engine/planner/compose/compose.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

Op reversed(Op bound)
{
    switch (bound) {
    case Op::Greater: return Op::Less;
    case Op::AtLeast: return Op::AtMost;
    case Op::AtMost: return Op::AtLeast;
    default: return Op::Greater;
    }
}

class ComparisonFolder {
public:
    ComparisonFolder(Sentence& sentence, Comparison comparison)
        : s(sentence), c(std::move(comparison)),
          m_judged(s[c.first].is(Cue::Judged) || s[c.last].is(Cue::Judged))
    {
    }

    /// Folds it into a condition, and gives that condition's place.
    int finish()
    {
        if (s[c.last + 1].is(Cue::Unit))
            c.unit = s[++c.last].term;
        if (c.value().is(Kind::Constant) && !numberIn(c.value()))
            takeMoment();
        // "Longer than 20 working days": the adjective only gives the direction.
        if (c.subject && !c.unit && numberIn(c.value()) && s[c.last + 1].is(Kind::Column)
            && s.isMeasure(c.last + 1) && !s[c.last + 1].verbal && !isAggregated(*c.subject))
            c.subject = s[++c.last].term;
        if (!c.subject)
            findSubject();
        if (!c.subject) {
            s.reject();
            return c.last;
        }
        if (!sidesFit())
            s.reject();
        if (m_judged && s.schema.isUnwelcome(*c.subject))
            c.bounds[0].op = reversed(c.bounds[0].op);
        if (asksOnlyForOne()) {
            s.fold(c.first, c.last, c.subject->args[0]);
            return c.first;
        }
        Terms conditions;
        for (const Bound& bound : c.bounds)
            conditions.push_back(compare(bound.op, *c.subject, inSubjectsUnit(bound.value)));
        const Term condition = conjunction(conditions);
        s.fold(c.first, c.last, m_negated ? negate(condition) : condition);
        return c.first;
    }

private:
    bool subjectIsNumber() const
    {
        return s.schema.isNumber(*c.subject) || c.subject->grain >= TimeGrain::Year;
    }

    /// Whether "times" can follow its bound, as it can that of calls and not that of a fee.
    bool countsOccasions() const
    {
        const Column* column = s.schema.columnIn(*c.subject);
        return !column
               || (column->type == ValueType::Integer && column->unit.kind == Unit::Kind::Plain
                   && !s.schema.words(c.subject->column).contains("quantity"));
    }

    bool sidesFit() const
    {
        // No sum of money bounds a number of things.
        if (c.isMoney() && c.subject->is(Kind::Aggregate, Op::Count))
            return false;
        if (c.value().unit && c.subject->is(Kind::TimePart))
            return false;
        if (c.value().is(Kind::Constant))
            return subjectIsNumber() || !numberIn(c.value());
        const bool idAgainstMeasure =
            s.schema.hasRole(*c.subject, Role::Key) && s.schema.isMeasure(c.value());
        return *c.subject != c.value() && !idAgainstMeasure
               && subjectIsNumber() == (c.value().is(Kind::Lookup) || s.schema.isNumber(c.value()));
    }

    /// "At least one order" asks only that there is one.
    bool asksOnlyForOne() const
    {
        const bool countsRows = c.subject->is(Kind::Aggregate, Op::Count) && c.subject->args[0].is(Kind::Rows)
                                && tableOf(*c.subject) >= 0;
        const Op op = c.bounds.front().op;
        const bool one = (op == Op::AtLeast && numberIn(c.value()) == 1)
                         || (op == Op::Greater && numberIn(c.value()) == 0);
        return countsRows && one && c.bounds.size() == 1 && !m_negated;
    }

    void takeMoment()
    {
        const int name = s.before(c.first - 1, linking);
        const bool named = s.term(name) && s.schema.hasRole(*s.term(name), Role::Time);
        c.subject = named ? *s.term(name) : when();
        if (std::holds_alternative<QTime>(c.value().values[0]))
            c.subject = combine(Kind::Clock, {*c.subject});
        if (named)
            c.first = name;
    }

    Term inSubjectsUnit(Term bound)
    {
        const std::optional<double> amount = numberIn(bound);
        if (!amount)
            return bound;
        const Column* column = s.schema.columnIn(*c.subject);
        const bool percent = isPercentage(bound);
        const bool inFractions =
            s.schema.unit(*c.subject).kind == Unit::Kind::Fraction
            || (column && column->role == Role::Measure && column->unit.kind == Unit::Kind::Plain
                && toNumber(column->profile.max) <= 1);
        if (percent && inFractions)
            return labelled(number(*amount / 100), {}, Unit{Unit::Kind::Fraction});
        // A column of heads holds no percentage.
        if (percent && s.schema.isCount(*c.subject) && toNumber(column->profile.max) > 1000)
            s.reject();
        // "Above 80% of capacity" is no capacity of 80.
        if (percent && s.schema.additivity(*c.subject) != Additivity::Rate && s[c.last + 1].is(Cue::Of))
            s.reject();
        // "Over 50 billion", of a column that counts in billions.
        for (const QString& word :
             c.subject->is(Kind::Column) ? s.schema.words(c.subject->column) : QStringList()) {
            const double scale = multiplier(word);
            if (word.size() > 2 && scale > 1 && *amount >= scale
                && *amount > toNumber(s.schema.columnIn(*c.subject)->profile.max))
                return number(*amount / scale);
        }
        const std::optional<double> ratio = c.unit ? unitRatio(s, *c.unit, *c.subject) : 1;
        if (!ratio)
            s.reject();
        return ratio.value_or(1) == 1 ? bound : number(*amount * *ratio);
    }

    /// "$1,500" bounds no memory size, and "sold more than once" no month of sale.
    bool isOtherKind(int at) const
    {
        const Column* column = s.schema.columnIn(*s.term(at));
        if (!column || !numberIn(c.value()))
            return false;
        if (column->role == Role::Flag && !c.value().unit)
            return numberIn(c.value()) > 1 || c.value().label == u"once";
        if (c.value().label == u"once")
            return column->role != Role::Measure;
        return c.isMoney() && column->unit.kind != Unit::Kind::Money
               && (column->role != Role::Measure
                   || numberIn(c.value()) > 10 * toNumber(column->profile.max).value_or(0));
    }

    bool isComparable(int at) const
    {
        return s.term(at) && !isOtherKind(at)
               && (s.schema.isNumber(*s.term(at)) || (s[at].is(Kind::TimePart) && !s[at].plural)
                   || (!numberIn(c.value()) && s.schema.isDate(*s.term(at))));
    }

    /// "Price is over 10". A "never" or "always" in between is left for the pass that reads it.
    bool takeSubjectBefore()
    {
        int at = s.before(c.first - 1, {Cue::Is, Cue::Of, Cue::Have, Cue::That, Cue::Verb, Cue::Not,
                                        Cue::From, Cue::In, Cue::Always, Cue::Never, Cue::Only, Cue::Band});
        if (s.isFlag(at) && ((s[at + 1].is(Cue::Is) && numberIn(c.value()) < 1) || isPercentage(c.value())))
            s.edit(at).term = rateOf(s.schema, s.schema.isSet(*s.term(at)));
        // "Which series scored above 9" is no bound on the series.
        if ((s[at].plural || !s.nounBefore(at)) && s.isDimension(at) && s[c.last + 1].is(Cue::In)
            && s.isQuantity(c.last + 2))
            return false;
        // "Which teachers are over 60" sets no bound on the numbers that they go by.
        if (s[at - 1].is(Cue::Which) && s[at].plural && s.term(at) && s.schema.hasRole(*s.term(at), Role::Key)
            && s.schema.words(s.term(at)->column).size() == 1
            && dictionary::namesPeople(s.schema.words(s.term(at)->column)[0]))
            return false;
        if (!isComparable(at)
            || (s[at].is(Kind::Aggregate) && s.term(at)->op == Op::Count && !s.dimensionBefore(at)))
            return false;
        // In "paid more than the average hourly rate", it is the rate that is compared.
        const bool namedAfter = s[at].verbal && s[at].cost > 0.37 && c.benchmark().is(Kind::Lookup)
                                && !c.benchmark().args.empty();
        c.subject = namedAfter ? c.benchmark().args[0] : *s.term(at);
        // "Gifts over 1,000" is not about their ids.
        s.cost += s.schema.hasRole(*c.subject, Role::Key) && s[at].cost > 0.3 ? 1 : 0;
        bool kept = false;
        for (int i = at + 1; i < c.first; ++i) {
            m_negated = m_negated != s[i].is(Cue::Not);
            kept = kept || s[i].is({Cue::Always, Cue::Never});
        }
        // "Not promoted in 5 years or more" is no plain denial of the bound.
        if (s[at].verbal && s[at + 1].is(Cue::In) && s[s.before(at - 1, linking)].is({Cue::Not, Cue::Never}))
            s.reject();
        if (kept) {
            s.erase(at);
            --c.first;
            --c.last;
        } else if ((s.dimensionBefore(at) || !s[at].is(Kind::Aggregate)) && !s[at - 1].is(Cue::Each)) {
            c.first = at;
        }
        return true;
    }

    /// "More than 3 orders", "over 100 million people".
    bool takeSubjectAfter()
    {
        int at = s.afterConditions(s.after(c.last + 1, {Cue::Distinct, Cue::Of, Cue::Sum}));
        if (!s[at].isTerm() && s[c.last + 1].is(Cue::In) && s.isQuantity(c.last + 2))
            at = c.last + 2;
        if (!s.isNoun(at) || !numberIn(c.value()) || (s[c.last + 1].is(Cue::Of) && isPercentage(c.value())))
            return false;
        // In "under 30s earning more than 100", the verb has a bound of its own.
        if (s[at].verbal && s[at + 1].is(comparatives))
            return false;
        if (s.isQuantity(at))
            c.subject = *s.term(at);
        else if (!c.isMoney() && !c.unit)
            c.subject = countOf(s.schema, s[at]);
        // "Stayed more than 20 days" is a length of time, and no count of dates.
        if (c.subject && s[at].is(Kind::TimePart) && !s[c.first - 1].is(Cue::In))
            s.cost += 0.6;
        if (!c.subject)
            return false;
        // "Affecting more than 100 people" names the figure twice.
        if (s.term(c.first - 1) && *s.term(c.first - 1) == *c.subject)
            --c.first;
        s.erase(at);
        while (s[c.last + 1].is({Cue::Distinct, Cue::Of, Cue::Sum}) && c.last + 1 < at--)
            s.erase(c.last + 1);
        return true;
    }

    void findSubject()
    {
        const int noun = s.afterConditions(s.after(c.last + 1, Cue::Distinct));
        const int before = s.before(c.first - 1, {Cue::Is, Cue::Of});
        const bool nounFollows = s.isNoun(noun) && !s[noun].verbal;
        const bool namedBefore = isComparable(before) && !s[before].verbal && s.dimensionBefore(before);
        if (nounFollows && (!namedBefore || s[noun].is(Kind::Rows)) && takeSubjectAfter())
            return;
        if (takeSubjectBefore()) {
            const bool repeated = s.term(c.last + 1) && *s.term(c.last + 1) == *c.subject;
            if (repeated
                || (s[c.last + 1].is(Cue::Times) && s[c.last + 2].is({Cue::Stop, Cue::Comma, Cue::And})
                    && countsOccasions()))
                ++c.last;
        } else if (!takeSubjectAfter()) {
            assumeSubject(s, c);
        }
    }

    Sentence& s;
    Comparison c;
    /// "Worse than" is more of what is unwelcome.
    bool m_judged;
    bool m_negated = false;
};

} // namespace

int foldComparison(Sentence& sentence, int first, int last, std::vector<Bound> bounds,
                   std::optional<Term> subject)
{
    return ComparisonFolder(sentence, {first, last, std::move(bounds), std::move(subject)}).finish();
}

} // namespace querent::planner
