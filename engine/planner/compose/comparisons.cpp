#include "engine/planner/compose/compose.h"

#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"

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

struct Bound {
    Op op = Op::Equal;
    Term value;
};

/// A comparison while its parts are being found: the places it covers, its bounds, and what they bound.
class Comparison {
public:
    Comparison(Sentence& sentence, int first, int last, std::vector<Bound> bounds,
               std::optional<Term> subject = {})
        : s(sentence), m_first(first), m_last(last), m_bounds(std::move(bounds)),
          m_subject(std::move(subject))
    {
    }

    /// Folds it into a condition, and gives that condition's place.
    int finish()
    {
        takeUnit();
        if (value().is(Kind::Constant) && !numberIn(value()))
            takeMoment();
        if (!m_subject)
            findSubject();
        if (!m_subject) {
            s.reject();
            return m_last;
        }
        const bool number = s.schema.isNumber(*m_subject) || m_subject->grain >= TimeGrain::Year;
        const bool dateAgainstNumber =
            !value().is(Kind::Constant) && number != (value().is(Kind::Lookup) || s.schema.isNumber(value()));
        const bool idAgainstColumn = s.schema.hasRole(*m_subject, Role::Key) && s.schema.isMeasure(value());
        if (*m_subject == value() || dateAgainstNumber || idAgainstColumn)
            s.reject();
        // "At least one order" asks only that there is one.
        const bool any = m_subject->is(Kind::Aggregate, Op::Count) && m_subject->args[0].is(Kind::Rows)
                         && tableOf(*m_subject) >= 0 && m_bounds.size() == 1
                         && numberIn(value())
                                == (m_bounds[0].op == Op::AtLeast   ? 1
                                    : m_bounds[0].op == Op::Greater ? 0
                                                                    : -1);
        if (any && !m_negated) {
            s.fold(m_first, m_last, m_subject->args[0]);
            return m_first;
        }
        Terms conditions;
        for (const Bound& bound : m_bounds)
            conditions.push_back(compare(bound.op, *m_subject, inSubjectsUnit(bound.value)));
        const Term condition = conjunction(conditions);
        s.fold(m_first, m_last, m_negated ? negate(condition) : condition);
        return m_first;
    }

private:
    const Term& value() const { return m_bounds.front().value; }

    void takeUnit()
    {
        if (s[m_last + 1].is(Cue::Unit))
            m_unit = s[++m_last].term;
        if (m_unit && s[m_last + 1].is({Cue::OrMore, Cue::OrLess}) && m_bounds.front().op == Op::Equal)
            m_bounds.front().op = comparisonOf(s[++m_last]);
    }

    void takeMoment()
    {
        const int name = s.before(m_first - 1, linking);
        const bool named = s.term(name) && s.schema.hasRole(*s.term(name), Role::Time);
        m_subject = named ? *s.term(name) : when();
        if (std::holds_alternative<QTime>(value().values[0]))
            m_subject = combine(Kind::Clock, {*m_subject});
        if (named)
            m_first = name;
    }

    Term inSubjectsUnit(Term bound)
    {
        const std::optional<double> amount = numberIn(bound);
        if (!amount)
            return bound;
        if (bound.unit && bound.unit->kind == Unit::Kind::Percent
            && s.schema.unit(*m_subject).kind == Unit::Kind::Fraction)
            return labelled(number(*amount / 100), {}, Unit{Unit::Kind::Fraction});
        const std::optional<double> ratio = m_unit ? unitRatio(s, *m_unit, *m_subject) : 1;
        const bool comparable = s.schema.isNumber(*m_subject)
                                || (m_subject->is(Kind::TimePart) && m_subject->grain >= TimeGrain::Year);
        if (!ratio || !comparable)
            s.reject();
        return ratio.value_or(1) == 1 ? bound : number(*amount * *ratio);
    }

    bool isComparable(int at) const
    {
        return s.term(at)
               && (s.schema.isNumber(*s.term(at)) || (s[at].is(Kind::TimePart) && !s[at].plural)
                   || (!numberIn(value()) && s.schema.isDate(*s.term(at))));
    }

    /// "Price is over 10", also across an owner: "the price of a product is over 10".
    bool takeSubjectBefore()
    {
        int at = s.before(m_first - 1, {Cue::Is, Cue::Of, Cue::Have, Cue::That, Cue::Verb, Cue::Not,
                                        Cue::From, Cue::In, Cue::Always, Cue::Never, Cue::Only});
        if (s.isFlag(at) && s[at + 1].is(Cue::Is))
            s.edit(at).term = rateOf(s.schema, s.schema.isSet(*s.term(at)));
        if (!isComparable(at) || (s[at].is(Kind::Aggregate) && s.term(at)->op == Op::Count && isAskedFor(at)))
            return false;
        m_subject = *s.term(at);
        bool kept = false;
        for (int i = at + 1; i < m_first; ++i) {
            m_negated = m_negated != s[i].is(Cue::Not);
            kept = kept || s[i].is({Cue::Always, Cue::Never});
        }
        // "Not promoted in 5 years or more" is no plain denial of the bound.
        if (s[at].verbal && s[at + 1].is(Cue::In) && s[s.before(at - 1, linking)].is({Cue::Not, Cue::Never}))
            s.reject();
        if (kept || (isAskedFor(at) && s[at].is(Kind::Aggregate))) {
            if (!kept)
                return true;
            s.erase(at);
            --m_first;
            --m_last;
            return true;
        }
        m_first = at;
        return true;
    }

    bool isAskedFor(int at) const { return !s.dimensionBefore(at); }

    /// "More than 3 orders", "over 100 million people".
    bool takeSubjectAfter()
    {
        int at = s.afterConditions(s.after(m_last + 1, {Cue::Distinct, Cue::Of, Cue::Sum}));
        if (!s[at].isTerm() && s[m_last + 1].is(Cue::In) && s.isQuantity(m_last + 2))
            at = m_last + 2;
        if (!s.isNoun(at) || !numberIn(value()))
            return false;
        const bool money = (value().unit && value().unit->kind == Unit::Kind::Money) || m_unit;
        m_subject = s.isQuantity(at) ? *s.term(at) : money ? std::nullopt : countOf(s.schema, s[at]);
        if (!m_subject)
            return false;
        s.erase(at);
        while (s[m_last + 1].is({Cue::Distinct, Cue::Of, Cue::Sum}) && m_last + 1 < at--)
            s.erase(m_last + 1);
        return true;
    }

    /// "Over 10 and under 20", "over $100", "under 30".
    void assumeSubject()
    {
        const int earlier = s.before(m_first - 1, {Cue::And, Cue::Or, Cue::Comma, Cue::Is, Cue::Have});
        if (s[earlier].is(Kind::Compare) && earlier < m_first - 1) {
            m_subject = s.term(earlier)->args[0];
            return;
        }
        if (value().is(Kind::Column) && s.schema.isDate(value()))
            return assumeOtherDate();
        // "Who missed the target" compares the money with it.
        if (s.schema.isPlanned(value())) {
            m_subject = measureFor(s.lexicon, "money", -1);
            return;
        }
        if (value().is(Kind::Lookup) && !value().args.empty()) {
            m_subject = value().args[0];
            return;
        }
        if (s[m_last + 1].is(Cue::Times) || value().label == u"once") {
            m_last += s[m_last + 1].is(Cue::Times) ? 1 : 0;
            m_subject = aggregate(Op::Count, rowsOf(-1));
            return;
        }
        const int thing = s.findLast([&](int i) { return s.isNoun(i); }, m_first);
        const int table = thing < 0 ? -1 : s.tableAt(thing);
        const bool money = (value().unit && value().unit->kind == Unit::Kind::Money)
                           || (m_unit && m_unit->label == u"money");
        const double amount = numberIn(value()).value_or(1e9);
        if (money)
            m_subject = priceOrAmount(table);
        else if (amount < 110 && (!m_unit || m_unit->label == u"time")
                 && (m_subject = measureFor(s.lexicon, "age", table)))
            m_unit.reset();
        else if (!m_unit && numberIn(value()) >= 100 && (m_subject = priceOrAmount(table)))
            s.cost += 0.4;
        s.cost += 0.3;
    }

    /// "Back after the due date" is about the one other date that follows the main one.
    void assumeOtherDate()
    {
        std::vector<ColumnId> dates = s.schema.dates(tableOf(value()));
        dates.erase(dates.begin(), dates.begin() + std::min<std::ptrdiff_t>(1, std::ssize(dates)));
        std::erase(dates, value().column);
        if (dates.size() == 1)
            m_subject = columnTerm(dates.front());
        s.cost += 0.2;
    }

    std::optional<Term> priceOrAmount(int table) const
    {
        const std::optional<Term> amount = measureFor(s.lexicon, "money", table);
        const std::optional<Term> price = measureFor(s.lexicon, "price", table);
        return !amount || (price && tableOf(*price) == table && tableOf(*amount) != table) ? price : amount;
    }

    void findSubject()
    {
        const int noun = s.afterConditions(s.after(m_last + 1, Cue::Distinct));
        const int before = s.before(m_first - 1, {Cue::Is, Cue::Of});
        const bool nounFollows = s.isNoun(noun) && !s[noun].verbal;
        if (nounFollows
            && !(isComparable(before) && !s[noun].is(Kind::Rows) && !s[before].verbal && !isAskedFor(before))
            && takeSubjectAfter())
            return;
        if (takeSubjectBefore()) {
            if (s.term(m_last + 1) && *s.term(m_last + 1) == *m_subject)
                ++m_last;
        } else if (!takeSubjectAfter()) {
            assumeSubject();
        }
    }

    Sentence& s;
    int m_first;
    int m_last;
    std::vector<Bound> m_bounds;
    std::optional<Term> m_subject;
    std::optional<Term> m_unit;
    bool m_negated = false;
};

bool isAmount(const Sentence& s, int at)
{
    return s.isNumber(at)
           || (s[at].is(Kind::Constant) && !std::holds_alternative<QString>(s.term(at)->values[0]));
}

/// "The average price of Rock tracks", "Germany's": a figure that has to be looked up. `last` is moved past
/// it.
std::optional<Term> readBenchmark(Sentence& s, int& last)
{
    Term lookup{.kind = Kind::Lookup};
    int at = s.after(last + 1, {Cue::That, Cue::Of, Cue::Sum});
    // "Their department's average".
    if (s[at].is(Cue::Own) && s.isDimension(at + 1)) {
        lookup.per.push_back(*s.term(at + 1));
        at += 2;
    }
    const int figure = s.afterConditions(at);
    if (s[figure].is(Cue::Average) || s[figure].is(Cue::Median) || s[figure].is(Cue::Rate)
        || s.isQuantity(figure)) {
        for (; at < figure; ++at)
            lookup.where.push_back(*s.term(at));
        lookup.op = s[at].is(Cue::Average) ? Op::Average : s[at].is(Cue::Median) ? Op::Median : Op::None;
        if (s[at].is(Kind::Aggregate) && s.term(at)->op != Op::Count && s.term(at)->per.empty()) {
            lookup.op = s.term(at)->op;
            lookup.args = s.term(at)->args;
        } else if (s.isMeasure(at)) {
            lookup.args = {*s.term(at)};
        } else if (s[at].is(Kind::Aggregate) && !s.term(at)->per.empty()) {
            lookup.op = s.term(at)->op;
        }
        last = at++;
        // "Below the reorder point in Reno" compares two columns of one row.
        if (s.isMeasure(last) && lookup.where.empty() && !s[at].is(Cue::Of))
            return *s.term(last);
    }
    const auto next = [&](int from) {
        while (s[from].is(linking) && !s[from].is(Cue::Own))
            ++from;
        return from;
    };
    for (at = next(at); s[at].isCondition() || s[at].is(Kind::Rows) || s[at].is(Cue::Own);
         at = next(at + 1)) {
        if (s[at].is(Cue::Own) && s.isDimension(at + 1))
            lookup.per.push_back(*s.term(++at));
        else if (s[at].isCondition() && isPeriod(*s.term(at)) && !lookup.where.empty())
            break;
        else if (s[at].isCondition())
            lookup.where.push_back(*s.term(at));
        else if (const int table = s[at].is(Kind::Rows) ? s.tableAt(at) : -1;
                 table >= 0 && s.schema.original(table) != table)
            lookup.column.table = table;
        last = at;
    }
    const bool ownRow = lookup.op == Op::None && lookup.where.empty() && lookup.args.size() == 1;
    if (ownRow)
        return lookup.args[0];
    return s[figure].is(Cue::Rate) || s.isQuantity(figure) || lookup.op != Op::None || !lookup.where.empty()
                   || lookup.column.table >= 0
               ? std::optional(lookup)
               : std::nullopt;
}

/// "Sold more in 2024 than in 2023": one measure, for two sets of rows.
bool readTwoSided(Sentence& s, int& at)
{
    const bool measureFollows = s.isQuantity(at + 1);
    const int measure = measureFollows ? at + 1 : s.before(at - 1, linking);
    const int left = s.after(at + (measureFollows ? 2 : 1), linking);
    const int right = s.after(left + 2, linking);
    const bool alike =
        s[left].isCondition() && s[right].isCondition() && s.term(left)->args == s.term(right)->args;
    if (!alike || !s[left + 1].is(Cue::Than) || !s.isQuantity(measure))
        return false;
    const Term figure = summarised(s.schema, *s.term(measure));
    const Term sides = compare(comparisonOf(s[at]), restricted(figure, {*s.term(left)}),
                               restricted(figure, {*s.term(right)}));
    at = std::min(at, measure);
    s.fold(at, right, sides);
    return true;
}

int readComparative(Sentence& s, int at)
{
    if (readTwoSided(s, at))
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
    if (isAmount(s, last + 1))
        return Comparison(s, at, last + 1, {{op, *s.term(last + 1)}}, subject).finish();
    const bool onlyMaybe =
        s[at].is({Cue::In, Cue::Have}) && !s.isQuantity(last + 1) && !s[last + 1].is(Cue::Average);
    if (s[last + 1].is(Kind::Column) && s.schema.isDate(*s.term(last + 1)) && !onlyMaybe)
        return Comparison(s, at, last + 1, {{op, *s.term(last + 1)}}, subject).finish();
    if (const std::optional<Term> benchmark = onlyMaybe ? std::nullopt : readBenchmark(s, last))
        return Comparison(s, at, last, {{op, *benchmark}}, subject).finish();
    return at;
}

} // namespace

void readComparisons(Sentence& s)
{
    const Cues openers = comparatives | Cues{Cue::Before, Cue::After, Cue::Since, Cue::Until,
                                             Cue::Most,   Cue::Least, Cue::High,  Cue::Low};
    for (int at = 0; at < s.size() && !s.rejected; ++at) {
        const bool between = s[at].is(Cue::Between) && s[at + 2].is({Cue::And, Cue::To});
        if (between && isAmount(s, at + 1) && isAmount(s, at + 3))
            at = Comparison(s, at, at + 3, {{Op::AtLeast, *s.term(at + 1)}, {Op::AtMost, *s.term(at + 3)}})
                     .finish();
        else if (isAmount(s, at) && s[at + 1].is(Cue::To) && isAmount(s, at + 2))
            at = Comparison(s, at, at + 2, {{Op::AtLeast, *s.term(at)}, {Op::AtMost, *s.term(at + 2)}})
                     .finish();
        else if (isAmount(s, at) && s[at + 1].is({Cue::OrMore, Cue::OrLess}) && !isAmount(s, at + 2))
            at = Comparison(s, at, at + 1, {{comparisonOf(s[at + 1]), *s.term(at)}}).finish();
        else if (isAmount(s, at) && s[at + 2].is({Cue::OrMore, Cue::OrLess})
                 && (s.isNoun(at + 1) || s[at + 1].is(Cue::Unit))) {
            const Op op = comparisonOf(s[at + 2]);
            s.erase(at + 2);
            at = Comparison(s, at, at, {{op, *s.term(at)}}).finish();
        } else if (s[at].is(Cue::Multiple) && s.isDimension(s.afterConditions(at + 1)))
            at = Comparison(s, at, at, {{Op::Greater, number(1)}}).finish();
        else if (s[at].is(openers))
            at = readComparative(s, at);
    }
}

} // namespace querent::planner
