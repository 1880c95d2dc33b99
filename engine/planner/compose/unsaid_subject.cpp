#include "engine/planner/compose/comparison.h"

#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

class SubjectGuesser {
public:
    SubjectGuesser(Sentence& sentence, Comparison& comparison) : s(sentence), c(comparison) {}

    void assume()
    {
        const int earlier = s.before(c.first - 1, {Cue::And, Cue::Or, Cue::Comma, Cue::Is, Cue::Have});
        const Term* bound = s[earlier].is(Kind::And) ? &s.term(earlier)->args[0] : s.term(earlier);
        const bool ownSubject = c.value().is(Kind::Lookup) && !c.value().args.empty();
        if (bound && bound->is(Kind::Compare) && earlier < c.first - 1 && !ownSubject) {
            c.subject = bound->args[0]; // "Over 10 and under 20"
        } else if (s.back.compared && !s.back.narrows && s.findIf([&](int at) { return s.isNoun(at); }) < 0) {
            c.subject = s.back.compared->args[0];
        } else if (s.back.figure && s.back.pointsBack && numberIn(c.value()) && !c.unit
                   && !s.nounBefore(s.size())
                   && (s.back.figure->op != Op::Count
                       || !measureFor(s.lexicon, "age", tableOf(*s.back.figure)))) {
            c.subject = s.back.figure;
        } else if (namesOnlyLastGroups()) {
            c.subject = s.back.figure;
            s.back.pointsBack = true;
        } else if (c.value().is(Kind::Column) && s.schema.isDate(c.value())) {
            assumeOtherDate();
        } else if (const int measure = measureApart(); measure >= 0) {
            c.subject = *s.term(measure);
            s.cost += 0.1;
            s.erase(measure);
            c.first -= measure < c.first ? 1 : 0;
            c.last -= measure < c.last ? 1 : 0;
        } else if (c.benchmark().is(Kind::Column)
                   && s.schema.words(c.benchmark().column).contains("reorder")) {
            c.subject = measureFor(s.lexicon, "stock", tableOf(c.value()));
            for (const ColumnId id :
                 c.subject ? std::vector<ColumnId>() : s.schema.columnsOf(tableOf(c.value()))) {
                if (s.schema.words(id) == QStringList{"quantity"})
                    c.subject = columnTerm(id);
            }
        } else if (s.schema.isPlanned(c.benchmark())) {
            c.subject = outturnFor(s.lexicon, c.benchmark()); // "Who missed the target"
        } else if (const std::optional<Term> twin = soleTwinOf(c.value())) {
            c.subject = twin; // "Sold above the list price"
            s.cost += 0.2;
        } else if (c.value().is(Kind::Aggregate, Op::Sum) && s.schema.isPlanned(c.value().args[0])) {
            if (const std::optional<Term> actual = outturnFor(s.lexicon, c.value().args[0]))
                c.subject = summarised(s.schema, *actual);
        } else if (c.benchmark().is(Kind::Lookup) && !c.benchmark().args.empty()) {
            c.subject = c.benchmark().args[0];
        } else if (s[c.last + 1].is(Cue::Times) || c.value().label == u"once") {
            c.last += s[c.last + 1].is(Cue::Times) ? 1 : 0;
            c.subject = aggregate(Op::Count, rowsOf(-1));
        } else if (const std::optional<Term> timed = c.unit ? soleMeasureIn(*c.unit) : std::nullopt) {
            c.subject = timed; // "Over an hour"
            s.cost += 0.15;
        } else if (const std::optional<Term> total = totalOfRowsAfter()) {
            c.subject = total;
        } else if (numberIn(c.value())) {
            assumeMoneyOrAge(*numberIn(c.value()));
            if (!c.subject && !c.unit)
                c.subject = s.schema.mainFigure();
        } else if (c.value().is(Kind::Lookup)) {
            c.subject = s.schema.mainFigure();
            s.cost += 0.2;
        }
    }

private:
    /// "Which shops have over 40?", after a figure for each shop.
    bool namesOnlyLastGroups() const
    {
        const int noun = s.findIf([&](int at) { return s.isNoun(at); });
        return s.back.figure && numberIn(c.value()) && !c.unit && noun >= 0
               && s.back.groups == Terms{*s.term(noun)}
               && s.findIf([&](int at) { return s.isNoun(at); }, noun + 1) < 0;
    }

    /// "The price in Oslo was over 6", "above average in maths". Gives -1 where there is none.
    int measureApart() const
    {
        const int value = s.before(c.first - 1, {Cue::Is, Cue::Verb});
        const int before = s.before(value - 1, {Cue::In, Cue::Of, Cue::From});
        if (s[value].isCondition() && (value < c.first - 1 || s[before - 1].is(Cue::Is)) && before < value - 1
            && s.isQuantity(before) && s.dimensionBefore(before))
            return before;
        return s[c.last + 1].is(Cue::In) && s.isQuantity(c.last + 2) && !s[c.last + 3].is(Cue::And)
                   ? c.last + 2
                   : -1;
    }

    /// "Clients with over $5,000 in unpaid invoices" adds up each one's invoices.
    std::optional<Term> totalOfRowsAfter() const
    {
        const int rows = s.afterConditions(c.last + 2);
        if (!c.isMoney() || !s[c.last + 1].is(Cue::In) || !s[rows].is(Kind::Rows) || !s[rows].plural
            || !s[c.first - 1].is(Cue::Have) || !s.isDimension(c.first - 2) || s.tableAt(rows) < 0)
            return std::nullopt;
        const std::optional<Term> amount = measureFor(s.lexicon, "money", s.tableAt(rows));
        return amount && !isAggregated(*amount) ? aggregate(Op::Sum, *amount) : amount;
    }

    std::optional<Term> soleMeasureIn(const Term& unit) const
    {
        const int noun = s.tableAt(s.findLast([&](int at) { return s.isNoun(at); }, c.first));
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
        const bool sole = amounts.size() == 1 && (!c.subject || c.subject == columnTerm(amounts[0]));
        return sole ? std::optional(columnTerm(amounts[0])) : std::nullopt;
    }

    /// "Over $100", "under 30".
    void assumeMoneyOrAge(double amount)
    {
        constexpr double oldest = 110;
        const int table =
            s.tableAt(s.findLast([&](int at) { return s.term(at) && s.tableAt(at) >= 0; }, c.first));
        s.cost += 0.3;
        // "At least one late order" gives no age.
        const bool counts = !c.unit && s[c.last + 1].is(Kind::OneOf) && c.bounds[0].op == Op::AtLeast;
        if (!c.isMoney() && !counts && amount < oldest
            && (!c.unit
                || UnitWord{c.unit->label, *numberIn(*c.unit)} == Vocabulary::instance().units["year"]))
            c.subject = measureFor(s.lexicon, "age", table);
        if (c.subject) {
            c.unit.reset();
        } else if (c.isMoney() || (!c.unit && amount >= 100)) {
            c.subject = s[c.first - 1].is(Cue::Gains) && !priceOrAmount(table)
                            ? measureFor(s.lexicon, "salary", table)
                            : priceOrAmount(table);
            if (const std::optional<Term> sole = soleAmountAround(amount, table)) {
                c.subject = sole;
                s.cost -= c.isMoney() ? 0.2 : 0;
            } else {
                s.cost += (c.isMoney() ? 0 : 0.4) + (c.subject && hasTwin(*c.subject) ? 0.6 : 0);
            }
        }
    }

    /// "Back after the due date" is about the one other date that follows the main one.
    void assumeOtherDate()
    {
        std::vector<ColumnId> dates = s.schema.dates(tableOf(c.value()));
        dates.erase(dates.begin(), dates.begin() + std::min<std::ptrdiff_t>(1, std::ssize(dates)));
        std::erase(dates, c.value().column);
        if (dates.size() == 1)
            c.subject = columnTerm(dates.front());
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

    Sentence& s;
    Comparison& c;
};

} // namespace

void assumeSubject(Sentence& sentence, Comparison& comparison)
{
    SubjectGuesser(sentence, comparison).assume();
}

} // namespace querent::planner
