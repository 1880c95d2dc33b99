#include "engine/planner/compose/comparison.h"

#include "engine/planner/compose/compose.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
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

/// A comparison while its parts are being found: the places it covers, its bounds, and what they bound.
class Comparison {
public:
    Comparison(Sentence& sentence, int first, int last, std::vector<Bound> bounds,
               std::optional<Term> subject)
        : s(sentence), m_first(first), m_last(last), m_bounds(std::move(bounds)),
          m_subject(std::move(subject)),
          m_judged(sentence[first].is(Cue::Judged) || sentence[last].is(Cue::Judged))
    {
    }

    /// Folds it into a condition, and gives that condition's place.
    int finish()
    {
        if (s[m_last + 1].is(Cue::Unit))
            m_unit = s[++m_last].term;
        if (value().is(Kind::Constant) && !numberIn(value()))
            takeMoment();
        // "Longer than 20 working days": the adjective only gives the direction.
        if (m_subject && !m_unit && numberIn(value()) && s[m_last + 1].is(Kind::Column)
            && s.isMeasure(m_last + 1) && !s[m_last + 1].verbal && !isAggregated(*m_subject))
            m_subject = s[++m_last].term;
        if (!m_subject)
            findSubject();
        if (!m_subject) {
            s.reject();
            return m_last;
        }
        if (!sidesFit())
            s.reject();
        if (m_judged && s.schema.isUnwelcome(*m_subject))
            m_bounds[0].op = reversed(m_bounds[0].op);
        if (asksOnlyForOne()) {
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

    /// The average, in "twice the average".
    const Term& benchmark() const { return value().is(Kind::Arithmetic) ? value().args[0] : value(); }

    bool subjectIsNumber() const
    {
        return s.schema.isNumber(*m_subject) || m_subject->grain >= TimeGrain::Year;
    }
    bool isMoney() const
    {
        return (value().unit && value().unit->kind == Unit::Kind::Money)
               || (m_unit && m_unit->label == u"money");
    }

    /// Whether "times" can follow its bound, as it can that of calls and not that of a fee.
    bool countsOccasions() const
    {
        const Column* column = s.schema.columnIn(*m_subject);
        return !column
               || (column->type == ValueType::Integer && column->unit.kind == Unit::Kind::Plain
                   && !s.schema.words(m_subject->column).contains("quantity"));
    }

    bool sidesFit() const
    {
        // No sum of money bounds a number of things.
        if (isMoney() && m_subject->is(Kind::Aggregate, Op::Count))
            return false;
        if (value().unit && m_subject->is(Kind::TimePart))
            return false;
        if (value().is(Kind::Constant))
            return subjectIsNumber() || !numberIn(value());
        const bool idAgainstMeasure = s.schema.hasRole(*m_subject, Role::Key) && s.schema.isMeasure(value());
        return *m_subject != value() && !idAgainstMeasure
               && subjectIsNumber() == (value().is(Kind::Lookup) || s.schema.isNumber(value()));
    }

    /// "At least one order" asks only that there is one.
    bool asksOnlyForOne() const
    {
        const bool countsRows = m_subject->is(Kind::Aggregate, Op::Count) && m_subject->args[0].is(Kind::Rows)
                                && tableOf(*m_subject) >= 0;
        const Op op = m_bounds.front().op;
        const bool one =
            (op == Op::AtLeast && numberIn(value()) == 1) || (op == Op::Greater && numberIn(value()) == 0);
        return countsRows && one && m_bounds.size() == 1 && !m_negated;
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
        const Column* column = s.schema.columnIn(*m_subject);
        const bool percent = bound.unit && bound.unit->kind == Unit::Kind::Percent;
        const bool inFractions =
            s.schema.unit(*m_subject).kind == Unit::Kind::Fraction
            || (column && column->role == Role::Measure && column->unit.kind == Unit::Kind::Plain
                && toNumber(column->profile.max) <= 1);
        if (percent && inFractions)
            return labelled(number(*amount / 100), {}, Unit{Unit::Kind::Fraction});
        // A column of heads holds no percentage.
        if (percent && s.schema.isCount(*m_subject) && toNumber(column->profile.max) > 1000)
            s.reject();
        // "Above 80% of capacity" is no capacity of 80.
        if (percent && s.schema.additivity(*m_subject) != Additivity::Rate && s[m_last + 1].is(Cue::Of))
            s.reject();
        // "Over 50 billion", of a column that counts in billions.
        for (const QString& word :
             m_subject->is(Kind::Column) ? s.schema.words(m_subject->column) : QStringList()) {
            const double scale = multiplier(word);
            if (word.size() > 2 && scale > 1 && *amount >= scale
                && *amount > toNumber(s.schema.columnIn(*m_subject)->profile.max))
                return number(*amount / scale);
        }
        const std::optional<double> ratio = m_unit ? unitRatio(s, *m_unit, *m_subject) : 1;
        if (!ratio)
            s.reject();
        return ratio.value_or(1) == 1 ? bound : number(*amount * *ratio);
    }

    /// "$1,500" bounds no memory size, and "sold more than once" no month of sale.
    bool isOtherKind(int at) const
    {
        const Column* column = s.schema.columnIn(*s.term(at));
        if (!column || !numberIn(value()))
            return false;
        if (column->role == Role::Flag && !value().unit)
            return numberIn(value()) > 1 || value().label == u"once";
        if (value().label == u"once")
            return column->role != Role::Measure;
        return isMoney() && column->unit.kind != Unit::Kind::Money
               && (column->role != Role::Measure
                   || numberIn(value()) > 10 * toNumber(column->profile.max).value_or(0));
    }

    bool isComparable(int at) const
    {
        return s.term(at) && !isOtherKind(at)
               && (s.schema.isNumber(*s.term(at)) || (s[at].is(Kind::TimePart) && !s[at].plural)
                   || (!numberIn(value()) && s.schema.isDate(*s.term(at))));
    }

    /// "Price is over 10". A "never" or "always" in between is left for the pass that reads it.
    bool takeSubjectBefore()
    {
        int at = s.before(m_first - 1, {Cue::Is, Cue::Of, Cue::Have, Cue::That, Cue::Verb, Cue::Not,
                                        Cue::From, Cue::In, Cue::Always, Cue::Never, Cue::Only, Cue::Band});
        if (s.isFlag(at) && s[at + 1].is(Cue::Is))
            s.edit(at).term = rateOf(s.schema, s.schema.isSet(*s.term(at)));
        // "Which series scored above 9" is no bound on the series.
        if ((s[at - 1].is(Cue::Which) || s[at].plural) && s.isDimension(at) && s[m_last + 1].is(Cue::In)
            && s.isQuantity(m_last + 2))
            return false;
        if (!isComparable(at) || (s[at].is(Kind::Aggregate) && s.term(at)->op == Op::Count && isAskedFor(at)))
            return false;
        // In "paid more than the average hourly rate", it is the rate that is compared.
        const bool namedAfter =
            s[at].verbal && s[at].cost > 0.37 && benchmark().is(Kind::Lookup) && !benchmark().args.empty();
        m_subject = namedAfter ? benchmark().args[0] : *s.term(at);
        // "Gifts over 1,000" is not about their ids.
        s.cost += s.schema.hasRole(*m_subject, Role::Key) && s[at].cost > 0.3 ? 1 : 0;
        bool kept = false;
        for (int i = at + 1; i < m_first; ++i) {
            m_negated = m_negated != s[i].is(Cue::Not);
            kept = kept || s[i].is({Cue::Always, Cue::Never});
        }
        // "Not promoted in 5 years or more" is no plain denial of the bound.
        if (s[at].verbal && s[at + 1].is(Cue::In) && s[s.before(at - 1, linking)].is({Cue::Not, Cue::Never}))
            s.reject();
        if (kept) {
            s.erase(at);
            --m_first;
            --m_last;
        } else if ((!isAskedFor(at) || !s[at].is(Kind::Aggregate)) && !s[at - 1].is(Cue::Each)) {
            m_first = at;
        }
        return true;
    }

    bool isAskedFor(int at) const { return !s.dimensionBefore(at); }

    /// "More than 3 orders", "over 100 million people".
    bool takeSubjectAfter()
    {
        int at = s.afterConditions(s.after(m_last + 1, {Cue::Distinct, Cue::Of, Cue::Sum}));
        if (!s[at].isTerm() && s[m_last + 1].is(Cue::In) && s.isQuantity(m_last + 2))
            at = m_last + 2;
        if (!s.isNoun(at) || !numberIn(value())
            || (s[m_last + 1].is(Cue::Of) && value().unit && value().unit->kind == Unit::Kind::Percent))
            return false;
        if (s.isQuantity(at))
            m_subject = *s.term(at);
        else if (!isMoney() && !m_unit)
            m_subject = countOf(s.schema, s[at]);
        // "Stayed more than 20 days" is a length of time, and no count of dates.
        if (m_subject && s[at].is(Kind::TimePart) && !s[m_first - 1].is(Cue::In))
            s.cost += 0.6;
        if (!m_subject)
            return false;
        // "Affecting more than 100 people" names the figure twice.
        if (s.term(m_first - 1) && *s.term(m_first - 1) == *m_subject)
            --m_first;
        s.erase(at);
        while (s[m_last + 1].is({Cue::Distinct, Cue::Of, Cue::Sum}) && m_last + 1 < at--)
            s.erase(m_last + 1);
        return true;
    }

    void assumeSubject()
    {
        const int earlier = s.before(m_first - 1, {Cue::And, Cue::Or, Cue::Comma, Cue::Is, Cue::Have});
        const Term* bound = s[earlier].is(Kind::And) ? &s.term(earlier)->args[0] : s.term(earlier);
        const bool ownSubject = value().is(Kind::Lookup) && !value().args.empty();
        if (bound && bound->is(Kind::Compare) && earlier < m_first - 1 && !ownSubject) {
            m_subject = bound->args[0]; // "Over 10 and under 20"
        } else if (s.back.compared && !s.back.narrows && s.findIf([&](int at) { return s.isNoun(at); }) < 0) {
            m_subject = s.back.compared->args[0];
        } else if (value().is(Kind::Column) && s.schema.isDate(value())) {
            assumeOtherDate();
        } else if (const int measure = measureApart(); measure >= 0) {
            m_subject = *s.term(measure);
            s.cost += 0.1;
            s.erase(measure);
            m_first -= measure < m_first ? 1 : 0;
            m_last -= measure < m_last ? 1 : 0;
        } else if (value().is(Kind::Column) && s.schema.words(value().column).contains("reorder")) {
            m_subject = measureFor(s.lexicon, "stock", tableOf(value()));
        } else if (s.schema.isPlanned(value())) {
            m_subject = outturnFor(s.lexicon, value()); // "Who missed the target"
        } else if (const std::optional<Term> twin = soleTwinOf(value())) {
            m_subject = twin; // "Sold above the list price"
            s.cost += 0.2;
        } else if (value().is(Kind::Aggregate, Op::Sum) && s.schema.isPlanned(value().args[0])) {
            if (const std::optional<Term> actual = outturnFor(s.lexicon, value().args[0]))
                m_subject = summarised(s.schema, *actual);
        } else if (benchmark().is(Kind::Lookup) && !benchmark().args.empty()) {
            m_subject = benchmark().args[0];
        } else if (s[m_last + 1].is(Cue::Times) || value().label == u"once") {
            m_last += s[m_last + 1].is(Cue::Times) ? 1 : 0;
            m_subject = aggregate(Op::Count, rowsOf(-1));
        } else if (const std::optional<Term> timed = m_unit ? soleMeasureIn(*m_unit) : std::nullopt) {
            m_subject = timed; // "Over an hour"
            s.cost += 0.15;
        } else if (const std::optional<Term> total = totalOfRowsAfter()) {
            m_subject = total;
        } else if (numberIn(value())) {
            assumeMoneyOrAge(*numberIn(value()));
            if (!m_subject && !m_unit && s.schema.sourceTables().size() == 1)
                m_subject = s.schema.tally(0);
        }
    }

    /// "The price in Oslo was over 6", "above average in maths". Gives -1 where there is none.
    int measureApart() const
    {
        const int value = s.before(m_first - 1, {Cue::Is, Cue::Verb});
        const int before = s.before(value - 1, {Cue::In, Cue::Of, Cue::From});
        if (s[value].isCondition() && (value < m_first - 1 || s[before - 1].is(Cue::Is)) && before < value - 1
            && s.isQuantity(before) && !isAskedFor(before))
            return before;
        return s[m_last + 1].is(Cue::In) && s.isQuantity(m_last + 2) && !s[m_last + 3].is(Cue::And)
                   ? m_last + 2
                   : -1;
    }

    /// "Clients with over $5,000 in unpaid invoices" adds up each one's invoices.
    std::optional<Term> totalOfRowsAfter() const
    {
        const int rows = s.afterConditions(m_last + 2);
        if (!isMoney() || !s[m_last + 1].is(Cue::In) || !s[rows].is(Kind::Rows) || !s[rows].plural
            || !s[m_first - 1].is(Cue::Have) || !s.isDimension(m_first - 2) || s.tableAt(rows) < 0)
            return std::nullopt;
        const std::optional<Term> amount = measureFor(s.lexicon, "money", s.tableAt(rows));
        return amount && !isAggregated(*amount) ? aggregate(Op::Sum, *amount) : amount;
    }

    std::optional<Term> soleMeasureIn(const Term& unit) const
    {
        const int noun = s.tableAt(s.findLast([&](int at) { return s.isNoun(at); }, m_first));
        Terms measures;
        for (const ColumnId id : s.schema.columnsOf(std::max(noun, 0))) {
            const std::optional<UnitWord> own = s.schema.ownUnit(columnTerm(id));
            if (s.schema.isMeasure(columnTerm(id)) && own && own->kind == unit.label && own->kind != u"money"
                && *own != Vocabulary::instance().units["year"])
                measures.push_back(columnTerm(id));
        }
        return measures.size() == 1 ? std::optional(measures[0]) : std::nullopt;
    }

    /// The one other measure whose name ends in the same noun.
    std::optional<Term> soleTwinOf(const Term& measure) const
    {
        if (!s.schema.hasRole(measure, Role::Measure) || s.schema.words(measure.column).size() != 2)
            return std::nullopt;
        std::vector<ColumnId> twins = s.schema.columnsOf(tableOf(measure));
        std::erase_if(twins, [&](ColumnId id) {
            return id == measure.column || !s.schema.isMeasure(columnTerm(id))
                   || !s.schema.words(id).endsWith(s.schema.words(measure.column).last());
        });
        return twins.size() == 1 ? std::optional(columnTerm(twins[0])) : std::nullopt;
    }

    /// Beside a list price, the sold price is only a guess.
    bool hasTwin(const Term& money) const
    {
        if (!money.is(Kind::Column) || s.schema.words(money.column).size() != 2)
            return false;
        const QStringList& name = s.schema.words(money.column);
        const QString kind = name.contains("price") ? "price" : "amount";
        return name.contains(kind) && !name.contains("total")
               && std::ranges::any_of(s.schema.columnsOf(tableOf(money)), [&](ColumnId id) {
                      return id != money.column && s.schema.words(id).contains(kind);
                  });
    }

    /// The row's one amount of money that is sometimes above the bound and sometimes below.
    std::optional<Term> soleAmountAround(double bound, int table) const
    {
        if (s.schema.sourceTables().size() > 1 || table > 0)
            return std::nullopt;
        std::vector<ColumnId> amounts = s.schema.columnsOf(0);
        std::erase_if(amounts, [&](ColumnId id) {
            const Profile& profile = s.schema.column(id).profile;
            return !s.schema.isMoney(columnTerm(id)) || bound <= toNumber(profile.min)
                   || bound >= toNumber(profile.max)
                   || Vocabulary::instance().anyIsA("incidental", s.schema.words(id));
        });
        const bool sole = amounts.size() == 1 && (!m_subject || m_subject == columnTerm(amounts[0]));
        return sole ? std::optional(columnTerm(amounts[0])) : std::nullopt;
    }

    /// "Over $100", "under 30".
    void assumeMoneyOrAge(double amount)
    {
        constexpr double oldest = 110;
        const int table =
            s.tableAt(s.findLast([&](int at) { return s.term(at) && s.tableAt(at) >= 0; }, m_first));
        s.cost += 0.3;
        // "At least one late order" gives no age.
        const bool counts = !m_unit && s[m_last + 1].is(Kind::OneOf) && m_bounds[0].op == Op::AtLeast;
        if (!isMoney() && !counts && amount < oldest
            && (!m_unit
                || UnitWord{m_unit->label, *numberIn(*m_unit)} == Vocabulary::instance().units["year"]))
            m_subject = measureFor(s.lexicon, "age", table);
        if (m_subject) {
            m_unit.reset();
        } else if (isMoney() || (!m_unit && amount >= 100)) {
            m_subject = s[m_first - 1].is(Cue::Gains) && !priceOrAmount(table)
                            ? measureFor(s.lexicon, "salary", table)
                            : priceOrAmount(table);
            if (const std::optional<Term> sole = soleAmountAround(amount, table)) {
                m_subject = sole;
                s.cost -= isMoney() ? 0.2 : 0;
            } else {
                s.cost += (isMoney() ? 0 : 0.4) + (m_subject && hasTwin(*m_subject) ? 0.6 : 0);
            }
        }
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
        return !amount || isAggregated(*amount)
                       || (price && tableOf(*price) == table && tableOf(*amount) != table)
                   ? price
                   : amount;
    }

    void findSubject()
    {
        const int noun = s.afterConditions(s.after(m_last + 1, Cue::Distinct));
        const int before = s.before(m_first - 1, {Cue::Is, Cue::Of});
        const bool nounFollows = s.isNoun(noun) && !s[noun].verbal;
        const bool namedBefore = isComparable(before) && !s[before].verbal && !isAskedFor(before);
        if (nounFollows && (!namedBefore || s[noun].is(Kind::Rows)) && takeSubjectAfter())
            return;
        if (takeSubjectBefore()) {
            const bool repeated = s.term(m_last + 1) && *s.term(m_last + 1) == *m_subject;
            if (repeated
                || (s[m_last + 1].is(Cue::Times) && s[m_last + 2].is({Cue::Stop, Cue::Comma})
                    && countsOccasions()))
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
    /// "Worse than" is more of what is unwelcome.
    bool m_judged;
    std::optional<Term> m_unit;
    bool m_negated = false;
};

} // namespace

int foldComparison(Sentence& sentence, int first, int last, std::vector<Bound> bounds,
                   std::optional<Term> subject)
{
    return Comparison(sentence, first, last, std::move(bounds), std::move(subject)).finish();
}

} // namespace querent::planner
