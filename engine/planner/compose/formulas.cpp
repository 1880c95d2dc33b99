#include "engine/planner/compose/compose.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

/// "Between loan and return" starts at the loan's own date, or at the only other that there is.
void dateRows(Sentence& s, int rows, int other)
{
    if (!s[rows].is(Kind::Rows) || !s[other].is(Kind::Column) || s.tableAt(rows) != s.tableAt(other))
        return;
    const std::vector<ColumnId>& dates = s.schema.dates(s.tableAt(rows));
    const bool takesSecond = dates.size() == 2 && dates[0] == s.term(other)->column;
    if (contains(dates, s.term(other)->column))
        s.edit(rows).term = columnTerm(dates[takesSecond ? 1 : 0]);
}

/// "Days between order date and ship date", "days from filing to settlement".
void joinDurations(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        const auto isDate = [&](int i) {
            return s[i].is(Kind::Column) && isCalendar(s.schema.columnIn(*s.term(i))->type);
        };
        if (!s[at].is(Kind::TimePart) || s.term(at)->grain != TimeGrain::Day)
            continue;
        // "How many days go by between..."
        if (const int opener = s.after(at + 1, {Cue::Verb, Cue::Is, Cue::By, Cue::Hint});
            s[opener].is({Cue::Between, Cue::From}) && isDate(opener + 1))
            s.erase(at + 1, opener - 1);
        if (s[at + 1].is({Cue::Between, Cue::From}) && s[at + 3].is({Cue::And, Cue::To})) {
            dateRows(s, at + 2, at + 4);
            dateRows(s, at + 4, at + 2);
        }
        if (s[at + 1].is({Cue::Between, Cue::From}) && isDate(at + 2) && s[at + 3].is({Cue::And, Cue::To})
            && isDate(at + 4) && *s.term(at + 2) != *s.term(at + 4)) {
            s.fold(at, at + 4, combine(Kind::DaysBetween, {*s.term(at + 2), *s.term(at + 4)}));
        } else if (s[at + 1].is(Cue::To) && isDate(at + 2)) {
            const Term start = columnTerm(s.schema.dates(s.tableAt(at + 2)).front());
            if (start != *s.term(at + 2))
                s.fold(at, at + 2, combine(Kind::DaysBetween, {start, *s.term(at + 2)}));
        }
    }
}

/// "Shipped more than 5 days after the order", "paid within 30 days of the invoice date".
void joinDelays(Sentence& s)
{
    const auto dateAt = [&](int at) -> std::optional<Term> {
        if (s[at].is(Kind::Rows) && s.tableAt(at) >= 0 && s.schema.holdsEvents(s.tableAt(at)))
            return columnTerm(s.schema.dates(s.tableAt(at)).front());
        return s[at].is(Kind::Column) && isCalendar(s.schema.columnIn(*s.term(at))->type) ? s[at].term
                                                                                          : std::nullopt;
    };
    const int bound = s.findIf([&](int at) {
        return s[at].is(comparatives) && s.isNumber(at + 1) && s[at + 2].is(Kind::TimePart)
               && s.term(at + 2)->grain <= TimeGrain::Week
               && s[at + 3].is({Cue::After, Cue::Before, Cue::Of});
    });
    const int event = s.before(bound - 1, Cue::Is);
    if (bound < 0 || !s[event].is(Kind::Column) || !dateAt(event) || !dateAt(bound + 4)
        || dateAt(event) == dateAt(bound + 4))
        return;
    Terms ends{*dateAt(bound + 4), *dateAt(event)};
    if (s[bound + 3].is(Cue::Before))
        std::ranges::reverse(ends);
    if (s.term(bound + 2)->grain == TimeGrain::Week)
        s.edit(bound + 1).term = number(7 * *numberIn(*s.term(bound + 1)));
    s.erase(bound + 2, bound + 4);
    s.fold(event, event, combine(Kind::DaysBetween, ends));
}

/// "Shipped within 2 days" counts from the row's own date.
void joinBareDelay(Sentence& s)
{
    const int event = s.findIf([&](int at) {
        return s[at].is(Kind::Column) && s[at].verbal && isCalendar(s.schema.columnIn(*s.term(at))->type)
               && s[at + 1].is(Cue::AtMost) && s.isNumber(at + 2) && s[at + 3].is(Kind::TimePart)
               && s.term(at + 3)->grain == TimeGrain::Day;
    });
    const std::optional<ColumnId> start = event < 0 ? std::nullopt : s.schema.dateFor(s.tableAt(event));
    if (!start || start == s.term(event)->column || s.schema.isYear(columnTerm(*start)))
        return;
    s.erase(event + 3);
    s.fold(event, event, combine(Kind::DaysBetween, {columnTerm(*start), *s.term(event)}));
}

void joinTimeParts(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        if (!s[at].term || !s[at].term->is(Kind::TimePart) || !s[at].term->args[0].is(Kind::When))
            continue;
        const auto isDate = [&](int i) {
            return s[i].is(Kind::Column) && isCalendar(s.schema.columnIn(*s.term(i))->type);
        };
        const int next = s.after(at + 1, {Cue::Of, Cue::Is, Cue::By});
        const bool ofClock = s[at].term->grain == TimeGrain::HourOfDay && s[at - 1].is(Kind::Column)
                             && s.schema.columnIn(*s.term(at - 1))->type == ValueType::Time;
        if (s[at].isTerm() && (isDate(at - 1) || ofClock)) {
            s.fold(at - 1, at, dated(*s.term(at), *s.term(at - 1)));
            --at;
        } else if (s[at].is(Kind::TimePart) && s.term(at)->grain == TimeGrain::Year
                   && s[at - 1].is(Kind::Column) && s.schema.isYear(*s.term(at - 1))) {
            s.edit(at - 1).verbal = false;
            s.erase(at--);
        } else if (s[at].isTerm() && isDate(next) && !s.isNumber(at - 1)
                   && !s[at - 1].is({Cue::Own, Cue::Distinct})) {
            s.fold(at, next, dated(*s.term(at), *s.term(next)));
        } else if (s[at].isTerm() && s[at - 1].is(Kind::Rows) && !s[at - 1].plural) {
            s.moveToContext(--at);
        }
    }
}

void joinArithmetic(Sentence& s, std::initializer_list<std::pair<Cue, Op>> operators)
{
    for (int at = 1; at < s.size(); ++at) {
        const bool operands = (s.isMeasure(at - 1) && (s.isMeasure(at + 1) || s.isNumber(at + 1)))
                              || (s.isNumber(at - 1) && s.isMeasure(at + 1) && s[at].is(Cue::Times)
                                  && !s[at - 2].is(comparatives));
        for (const auto& [cue, op] : operators) {
            if (operands && s[at].is(cue) && s[at].cues != Cues{Cue::Comma, Cue::To, Cue::Minus}) {
                const Term both = arithmetic(op, *s.term(at - 1), *s.term(at + 1));
                // Measures of tables that share no row can meet only as totals.
                const bool apart = std::ranges::any_of(tablesOf(both), [&](int table) {
                    return !s.schema.graph().leadsToOne(s.schema.home(both), table);
                });
                s.fold(at - 1, at + 1,
                       apart ? arithmetic(op, summarised(s.schema, both.args[0]),
                                          summarised(s.schema, both.args[1]))
                             : both);
                --at;
                break;
            }
        }
    }
}

void joinDifferences(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        // "Variance to budget".
        const bool toPlan = s[at].is(Cue::Difference) && s[at + 1].is({Cue::To, Cue::From, Cue::Versus})
                            && s.isMeasure(at + 2) && s.schema.isPlanned(*s.term(at + 2));
        if (const std::optional<Term> actual = toPlan ? outturnFor(s.lexicon, *s.term(at + 2)) : std::nullopt)
            s.fold(at, at + 2,
                   arithmetic(Op::Subtract, summarised(s.schema, *actual),
                              summarised(s.schema, *s.term(at + 2))));
        // "The range of prices", "the price range".
        const bool rangeFollows =
            s[at + 1].is(Cue::Difference) && s[at + 1].is(Cue::Band) && !s[at + 1].plural && !s.nounBefore(at)
            && !s.anyBefore(at, [&](int i) { return s[i].is(grouping | superlatives | Cue::Count); })
            && !s.asksWhich;
        const int last = rangeFollows ? at + 1 : at + 2;
        const int measure = rangeFollows ? at : last;
        if ((rangeFollows || (s[at].is(Cue::Difference) && s[at].is(Cue::Band) && s[at + 1].is(Cue::Of)))
            && s.isMeasure(measure) && s[last + 1].is(grouping | Cues{Cue::Stop, Cue::In})) {
            const Terms ends{aggregate(Op::Min, *s.term(measure)), aggregate(Op::Max, *s.term(measure))};
            s.draft.targets = s.draft.targets + ends;
            s.fold(at, last, arithmetic(Op::Subtract, ends[1], ends[0]));
        }
        joinDifferenceAt(s, at);
    }
}

/// False where the measure is in a unit of another kind.
bool convert(Sentence& s, int measure, const Term& unit)
{
    const std::optional<double> ratio = unitRatio(s, unit, *s.term(measure));
    if (ratio.value_or(1) != 1) {
        const QString name = Vocabulary::instance().unitName({unit.label, *numberIn(unit)});
        s.edit(measure).term = labelled(arithmetic(Op::Divide, *s.term(measure), number(*ratio)), name);
    }
    return ratio.has_value();
}

/// "The length in minutes" and "hours of downtime", of columns in seconds.
void convertUnits(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        if (!s[at].is(Cue::Unit))
            continue;
        const int following = at + (s[at + 1].is(Cue::Of) ? 2 : 1);
        const int earlier =
            s[at - 1].is(Cue::In) ? s.findLast([&](int i) { return s.isMeasure(i); }, at) : -1;
        if (earlier >= 0 && convert(s, earlier, *s[at].term)) {
            s.erase(at - 1, at);
            --at;
        } else if (s[following].is(Kind::Column) && s.schema.isNumber(*s.term(following))
                   && !s[following].verbal && (following > at + 1 || s.isNumber(at - 1))) {
            if (following > at + 1 && !s.isNumber(at - 1) && s.schema.mayAddUp(*s.term(following))
                && s.schema.ownUnit(*s.term(following)))
                s.edit(following).term->use = Term::Use::Total;
            if (convert(s, following, *s[at].term))
                s.erase(at, following - 1);
        }
    }
}

} // namespace

void joinDifferenceAt(Sentence& s, int at)
{
    if (s[at].is(Cue::Difference) && s[at + 1].is({Cue::Between, Cue::Of}) && s.isQuantity(at + 2)
        && s[at + 3].is(Cue::And) && s.isQuantity(at + 4) && *s.term(at + 2) != *s.term(at + 4)
        && s.isMeasure(at + 2) == s.isMeasure(at + 4))
        s.fold(at, at + 4, arithmetic(Op::Subtract, *s.term(at + 2), *s.term(at + 4)));
}

std::optional<double> unitRatio(Sentence& s, const Term& unit, const Term& measure)
{
    if (unit.label == u"money")
        return 1;
    if (s.schema.unit(measure).kind == Unit::Kind::Money)
        return std::nullopt;
    if (unit.label == u"plain")
        return 1;
    if (const std::optional<UnitWord> own = s.schema.ownUnit(measure))
        return own->kind == unit.label ? std::optional(*numberIn(unit) / own->size) : std::nullopt;
    // Beside a column of minutes, no other is taken to be in minutes.
    const auto statesIt = [&](ColumnId id) {
        return s.schema.isMeasure(columnTerm(id))
               && s.schema.ownUnit(columnTerm(id)) == UnitWord{unit.label, *numberIn(unit)};
    };
    if (tableOf(measure) >= 0 && !s.schema.isDuration(measure)
        && std::ranges::any_of(s.schema.columnsOf(tableOf(measure)), statesIt))
        return std::nullopt;
    const QString name = Vocabulary::instance().unitName({unit.label, *numberIn(unit)});
    s.notes << Tr::tr("The data does not give the unit of %1, so it was taken to be %2.")
                   .arg(describe(s.schema, measure), name);
    s.cost += 0.2;
    return 1;
}

void readFormulas(Sentence& s)
{
    joinDelays(s);
    joinBareDelay(s);
    joinDurations(s);
    joinTimeParts(s);
    joinArithmetic(s, {{Cue::Times, Op::Multiply}, {Cue::DividedBy, Op::Divide}});
    joinArithmetic(s, {{Cue::Plus, Op::Add}, {Cue::Minus, Op::Subtract}});
    // "Rooms plus food plus drink" adds three things or none.
    if (const int plus = s.find(Cue::Plus);
        plus >= 0 && s[plus + 1].is(Kind::Arithmetic) && s.term(plus + 1)->op == Op::Add)
        s.reject();
    joinDifferences(s);
    convertUnits(s);
}

} // namespace querent::planner
