#include "engine/planner/compose/compose.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"

namespace querent::planner {

std::optional<UnitWord> ownUnit(const Schema& schema, const Term& measure)
{
    const QHash<QString, UnitWord>& units = Vocabulary::instance().units;
    if (measure.is(Kind::DaysBetween))
        return units["day"];
    if (measure.is(Kind::Aggregate) && measure.op != Op::Count)
        return ownUnit(schema, measure.args[0]);
    if (measure.is(Kind::Column)) {
        for (const QString& word : schema.words(measure.column)) {
            if (units.contains(word) && units[word].kind != u"plain")
                return units[word];
        }
    }
    return std::nullopt;
}

namespace {

/// "Customer name" is one noun, unless the measure is one that each customer has many of.
void joinOwners(Sentence& s)
{
    for (int at = 0; at + 1 < s.size(); ++at) {
        // In a table that has everything in one row, a customer's name or id stands for the customer.
        const bool flatOwner = (s.term(at) && (s.schema.hasRole(*s.term(at), Role::Key) || s[at].cost > 0.2))
                               && s.isDimension(at) && s[at].is(Kind::Column) && !s[at].plural
                               && s[at + 1].is(Kind::Column) && s.isDimension(at + 1) && !s[at + 1].verbal
                               && !s.isFlag(at) && !s.isFlag(at + 1);
        if (flatOwner) {
            s.cost += 0.2;
            s.erase(at);
        }
        const int denial = s.findLast(
            [&](int i) {
                return s[i].is({Cue::Not, Cue::Never, Cue::Stop, Cue::And});
            },
            at);
        if (!s[at].is(Kind::Rows) || s[at + 1].verbal || s[denial].is({Cue::Not, Cue::Never}))
            continue;
        const int owner = s.tableAt(at);
        if (s[at + 1].is(Kind::Rows) && !s[at].plural) {
            s.cost += *s.term(at) == *s.term(at + 1) ? 0.1 : 0.4;
            s.moveToContext(at--);
        } else if ((s[at + 1].is(Kind::Column) || s.isMeasure(at + 1)) && !s[at].plural) {
            const int table = s.schema.finest(tablesOf(*s.term(at + 1)));
            if (owner < 0 || table == owner || !s.schema.graph().leadsToOne(table, owner))
                s.moveToContext(at);
        }
    }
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
        if (s[at].isTerm() && isDate(at - 1)) {
            s.fold(at - 1, at, dated(*s.term(at), *s.term(at - 1)));
            --at;
        } else if (s[at].isTerm() && isDate(next) && !s.isNumber(at - 1)) {
            s.fold(at, next, dated(*s.term(at), *s.term(next)));
        } else if (s[at].isTerm() && s[at - 1].is(Kind::Rows) && !s[at - 1].plural) {
            s.moveToContext(--at);
        }
    }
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
        if (s[at + 1].is({Cue::Between, Cue::From}) && isDate(at + 2) && s[at + 3].is({Cue::And, Cue::To})
            && isDate(at + 4)) {
            s.fold(at, at + 4, combine(Kind::DaysBetween, {*s.term(at + 2), *s.term(at + 4)}));
        } else if (s[at + 1].is(Cue::To) && isDate(at + 2)) {
            const Term start = columnTerm(s.schema.dates(s.tableAt(at + 2)).front());
            if (start != *s.term(at + 2))
                s.fold(at, at + 2, combine(Kind::DaysBetween, {start, *s.term(at + 2)}));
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
        if (const std::optional<Term> actual = toPlan ? measureFor(s.lexicon, "outturn", -1) : std::nullopt)
            s.fold(at, at + 2,
                   arithmetic(Op::Subtract, summarised(s.schema, *actual),
                              summarised(s.schema, *s.term(at + 2))));
        if (s[at].is(Cue::Difference) && s[at + 1].is({Cue::Between, Cue::Of}) && s.isMeasure(at + 2)
            && s[at + 3].is(Cue::And) && s.isMeasure(at + 4))
            s.fold(at, at + 4, arithmetic(Op::Subtract, *s.term(at + 2), *s.term(at + 4)));
    }
}

/// "The length in minutes", of a column in milliseconds.
void convertUnits(Sentence& s)
{
    for (int at = 1; at < s.size(); ++at) {
        if (!s[at].is(Cue::Unit) || !s[at - 1].is(Cue::In))
            continue;
        const int measure = s.findLast([&](int i) { return s.isMeasure(i); }, at);
        const Term& unit = *s[at].term;
        const std::optional<double> ratio = measure < 0 ? std::nullopt : unitRatio(s, unit, *s.term(measure));
        if (!ratio)
            continue;
        if (*ratio != 1) {
            const QString name = Vocabulary::instance().unitName({unit.label, *numberIn(unit)});
            s.edit(measure).term = labelled(arithmetic(Op::Divide, *s.term(measure), number(*ratio)), name);
        }
        s.erase(at - 1, at);
        --at;
    }
}

/// Two words for the same thing side by side, as in "sales revenue", are one.
void joinRepeats(Sentence& s)
{
    for (int at = s.size() - 1; at > 0; --at) {
        if (s.isNoun(at) && s.isNoun(at - 1) && *s.term(at) == *s.term(at - 1)) {
            s.edit(at).verbal = false;
            s.erase(at - 1);
        } else if (s.isMeasure(at) && s.isMeasure(at - 1) && s[at].cost > 0.37 && s[at - 1].cost < 0.45
                   && !s[at].verbal && !s[at - 1].verbal
                   && s.schema.additivity(*s.term(at)) == s.schema.additivity(*s.term(at - 1))) {
            // In "tax amount" the second word only says what kind of figure the first is.
            s.cost += 0.1;
            s.erase(at);
        }
    }
}

} // namespace

std::optional<double> unitRatio(Sentence& s, const Term& unit, const Term& measure)
{
    if (unit.label == u"money" || unit.label == u"plain")
        return 1;
    if (const std::optional<UnitWord> own = ownUnit(s.schema, measure))
        return own->kind == unit.label ? std::optional(*numberIn(unit) / own->size) : std::nullopt;
    const QString name = Vocabulary::instance().unitName({unit.label, *numberIn(unit)});
    s.notes << Tr::tr("The data does not give the unit of %1, so it was taken to be %2.")
                   .arg(describe(s.schema, measure), name);
    s.cost += 0.2;
    return 1;
}

void readNouns(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        const int via =
            s[at].is(Kind::Column) ? s.schema.reference(s.term(at)->column).value_or(-1) : s[at].via;
        if (via >= 0)
            addOnce(s.draft.via, via);
    }
    joinOwners(s);
    joinRepeats(s);
    joinDurations(s);
    joinTimeParts(s);
    joinArithmetic(s, {{Cue::Times, Op::Multiply}, {Cue::DividedBy, Op::Divide}});
    joinArithmetic(s, {{Cue::Plus, Op::Add}, {Cue::Minus, Op::Subtract}});
    joinDifferences(s);
    convertUnits(s);
}

} // namespace querent::planner
