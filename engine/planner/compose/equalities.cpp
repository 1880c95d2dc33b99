#include "engine/planner/compose/compose.h"

#include "engine/planner/link/written_date.h"

namespace querent::planner {
namespace {

const Cues listing{Cue::Or, Cue::Comma, Cue::And, Cue::Versus};

/// What a number is the value of, and the places that say so.
struct Equation {
    Term subject;
    int first = 0;
    int last = 0;
};

/// The number as the column holds it.
std::optional<Value> storedAs(const Schema& schema, const Term& column, const Term& amount)
{
    if (isPercentage(amount) && schema.unit(column).kind == Unit::Kind::Fraction)
        return *numberIn(amount) / 100;
    // "Year 9" is a class at school, and no average is asked to be exactly a year.
    if (yearIn(amount.label) == 0 ? column.grain == TimeGrain::Year : column.is(Kind::Aggregate, Op::Average))
        return std::nullopt;
    if (column.grain >= TimeGrain::Year || schema.isNumber(column))
        return amount.values[0];
    const bool text = column.is(Kind::Column) && schema.columnIn(column)->type == ValueType::Text;
    return text && !amount.label.isEmpty() ? std::optional<Value>(amount.label) : std::nullopt;
}

bool hasFewValues(const Schema& schema, const Term& term)
{
    return term.is(Kind::Column) && schema.isNumber(term) && !schema.columnIn(term)->profile.values.empty();
}

/// Whether the number belongs to a ranking, a moving average or a band: "the 5 cheapest".
bool isSpokenFor(const Sentence& s, int at, int name)
{
    const bool valueOfColumn = s[name].is(Kind::Column) && (name == at - 1 || s[name + 1].is(Cue::Is))
                               && !s[name - 1].is(Cue::Which);
    const bool identifies = valueOfColumn || (s[at - 1].is(Kind::Rows) && !s[at - 1].plural);
    const bool weighs = s[at - 1].is(Cue::Comparative) && s.find(Cue::Than, at) >= 0;
    const bool ranks = (s[at - 1].is(superlatives) && !weighs) || (s[at + 1].is(superlatives) && !identifies)
                       || (s.isDimension(at + 1) && s.find(superlatives, at) >= 0);
    return ranks || s[at + 1].is({Cue::Moving, Cue::Band}) || s[at + 2].is({Cue::Moving, Cue::Band});
}

/// "Room 107", "month 3", "a count of 2".
std::optional<Equation> subjectBefore(const Sentence& s, int at, int name)
{
    // In "which hotels are 5 star", the number is no hotel.
    const bool verbOfNext = (s[name].verbal && s.isMeasure(name) && s.isNoun(at + 1))
                            || (s[name].plural && s.isDimension(name) && s.isMeasure(at + 1));
    const bool fits = (s[name].is(Kind::Column) && !verbOfNext)
                      || (s[name].is(Kind::TimePart) && name == at - 1)
                      || (s[name].is(Kind::Aggregate) && s.dimensionBefore(name));
    if (!fits)
        return std::nullopt;
    Term subject = *s.term(name);
    const bool repeated = s[at + 1].is(Cue::Unit) || (s.term(at + 1) && *s.term(at + 1) == subject);
    if (subject.grain == TimeGrain::Month || subject.grain == TimeGrain::Quarter)
        subject.grain = subject.grain == TimeGrain::Month ? TimeGrain::MonthOfYear : TimeGrain::QuarterOfYear;
    return Equation{subject, name, repeated ? at + 1 : at};
}

/// "Two beds", "with 3 orders". "2024 sales" are not sales of exactly 2,024.
std::optional<Equation> subjectAfter(const Sentence& s, int at)
{
    const int first = s[at - 1].is(Cue::Not) ? at - 1 : at;
    if (s.isMeasure(at + 1))
        return hasFewValues(s.schema, *s.term(at + 1))
                   ? std::optional(Equation{*s.term(at + 1), first, at + 1})
                   : std::nullopt;
    const bool had = s.isNoun(at + 1) && yearIn(s.term(at)->label) == 0 && !s[at + 1].is(Kind::TimePart)
                     && s[at - 1].is({Cue::Have, Cue::Verb, Cue::Only, Cue::By, Cue::In});
    const std::optional<Term> count = had ? countOf(s.schema, s[at + 1]) : std::nullopt;
    return count ? std::optional(Equation{*count, first, at + 1}) : std::nullopt;
}

/// "36 month loans": the one column of few values that holds the number.
std::optional<Equation> kindOfRows(Sentence& s, int at)
{
    const int noun = at + 2;
    const int table = s[noun].is(Cue::Ones)
                          ? s.tableAt(s.findLast([&](int i) { return s[i].is(Kind::Rows); }, at))
                      : s[noun].is(Kind::Rows) ? s.tableAt(noun)
                                               : -1;
    if (!s[at + 1].is(Cue::Unit) || table < 0)
        return std::nullopt;
    Terms holders;
    for (const ColumnId id : s.schema.columnsOf(table)) {
        const std::vector<ValueCount>& values = s.schema.column(id).profile.values;
        if (values.size() <= 8 && std::ranges::any_of(values, [&](const ValueCount& held) {
                return toNumber(held.value) == numberIn(*s.term(at));
            }))
            holders.push_back(columnTerm(id));
    }
    if (holders.size() != 1 || numberIn(*s.term(at)) < 10)
        return std::nullopt;
    s.cost += 0.2;
    return Equation{holders[0], at, at + 1};
}

/// "Order 1042".
std::optional<Equation> keyBefore(Sentence& s, int at)
{
    const int table = s[at - 1].is(Kind::Rows) ? s.tableAt(at - 1) : -1;
    const bool inDigits = !s.term(at)->label.isEmpty();
    if (table < 0 || !inDigits || s.schema.table(table).key.size() != 1)
        return std::nullopt;
    s.cost += 0.2;
    return Equation{columnTerm({table, s.schema.table(table).key[0]}), at, at};
}

std::optional<Equation> findEquation(Sentence& s, int at)
{
    const int name = s.before(at - 1, {Cue::Is, Cue::Of, Cue::Not, Cue::In, Cue::Only});
    // "Founded in 1990" gives a column's value, where "sales in 1990" and "region in 1990" give a period.
    const bool period = s[name].is(Kind::Column) && s[name + 1].is(Cue::In)
                        && (s.schema.columnIn(*s.term(name))->type != ValueType::Integer
                            || s.schema.additivity(*s.term(name)) != Additivity::Level);
    if (isSpokenFor(s, at, name))
        return std::nullopt;
    if (period)
        return kindOfRows(s, at);
    // "Price for 6 bedroom houses" is no price of 6.
    if (std::optional<Equation> equation =
            s[at - 1].is({Cue::In, Cue::Of}) && s[at + 2].is(Kind::Rows) ? subjectAfter(s, at) : std::nullopt)
        return equation;
    if (std::optional<Equation> equation = subjectBefore(s, at, name))
        return equation;
    std::optional<Equation> equation = subjectAfter(s, at);
    equation = equation ? equation : kindOfRows(s, at);
    return equation ? equation : keyBefore(s, at);
}

/// "3 or 4 stars", "level 3 or 4".
void takeListedNumbers(const Sentence& s, int at, Equation& equation, Term& condition)
{
    const auto stored = [&](int place) {
        return storedAs(s.schema, equation.subject, *s.term(place)).value_or(Value());
    };
    int& first = equation.first;
    for (const bool leads = first == at && equation.last > at;
         leads && s[first - 1].is({Cue::Or, Cue::Comma}) && s.isNumber(first - 2); first -= 2)
        condition.values.insert(condition.values.begin(), stored(first - 2));
    while (s[equation.last + 1].is(listing)) {
        const int next = s.after(equation.last + 1, listing);
        if (!s.isNumber(next) || s.isNoun(next + 1))
            return;
        if (s[next - 1].is({Cue::Versus, Cue::And}))
            condition.op = s[next - 1].is(Cue::Versus) || s.has(Cue::Compare) ? Op::Contrasted : Op::Listed;
        // "Had 1, 2, 3" asks for each.
        if (s[next - 1].is(Cue::Comma) && s[next + 1].is(Cue::Stop) && condition.values.size() > 1)
            condition.op = Op::Contrasted;
        condition.values.push_back(stored(next));
        equation.last = next;
    }
}

int readEquality(Sentence& s, int at)
{
    std::optional<Equation> equation = findEquation(s, at);
    const std::optional<Value> value =
        equation ? storedAs(s.schema, equation->subject, *s.term(at)) : std::nullopt;
    if (!value)
        return at;
    // "0 orders" is "no orders".
    const Term& subject = equation->subject;
    if (subject.is(Kind::Aggregate, Op::Count) && subject.args[0].is(Kind::Rows) && toNumber(*value) == 0
        && equation->last > at) {
        s.edit(at) = {.cues = Cue::Not};
        return at;
    }
    Term condition = oneOf(subject, {*value});
    takeListedNumbers(s, at, *equation, condition);
    return s.foldCondition(equation->first, equation->last, condition);
}

/// "Level 1 and level 4", "2 doors against 4 doors".
void joinEqualities(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        const int next = s.after(at + 2, Cue::In);
        if (!s[at].is(Kind::OneOf) || !s[at + 1].is({Cue::And, Cue::Versus}) || !s[next].is(Kind::OneOf)
            || !s[at].term->args[0].is(Kind::Column) || !s.schema.isNumber(s[at].term->args[0])
            || s.schema.isFlag(s[at].term->args[0]) || s.has(Cue::Both))
            continue;
        const Op op = s[at + 1].is(Cue::Versus) || s.has(Cue::Compare) ? Op::Contrasted : Op::Listed;
        if (const std::optional<Term> both = united(*s.term(at), *s.term(next), op))
            s.fold(at--, next, *both);
    }
}

} // namespace

void readEqualities(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        // "The three branches", where three is all there are.
        const Column* counted =
            s.isDimension(at + 1) && s[at + 1].plural ? s.schema.columnIn(*s.term(at + 1)) : nullptr;
        if (s.isNumber(at) && counted && numberIn(*s.term(at)) == counted->profile.distinct
            && !s.has(superlatives) && !s[at - 1].is({Cue::Have, Cue::Verb, Cue::In, Cue::InTotal}))
            s.erase(at);
        else if (s.isNumber(at))
            at = readEquality(s, at);
        else if (s[at].is(Cue::Ordinal) && s.term(at + 1) && hasFewValues(s.schema, *s.term(at + 1)))
            s.fold(at, at + 1, oneOf(*s.term(at + 1), s[at].term->values));
    }
    joinEqualities(s);
}

} // namespace querent::planner
