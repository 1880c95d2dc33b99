#include "engine/planner/compose/compose.h"

namespace querent::planner {
namespace {

bool isText(const Sentence& s, int at)
{
    return s[at].is(Kind::Constant) && std::holds_alternative<QString>(s.term(at)->values[0]);
}

bool isTextColumn(const Sentence& s, int at)
{
    return s[at].is(Kind::Column) && s.schema.columnIn(*s.term(at))->type == ValueType::Text;
}

/// Folds the places into a condition, turned round by any "not" among them.
int foldCondition(Sentence& s, int first, int last, Term condition)
{
    for (int at = first; at <= last; ++at)
        condition = s[at].is(Cue::Not) ? negate(condition) : condition;
    s.fold(first, last, condition);
    return first;
}

std::optional<Term> labelOf(const Sentence& s, int rows)
{
    const int table = s[rows].is(Kind::Rows) ? s.tableAt(rows) : -1;
    if (table < 0 || s.schema.table(table).label.size() != 1)
        return std::nullopt;
    return columnTerm({table, s.schema.table(table).label[0]});
}

/// "Name contains 'son'", "has the word 'film' in its title", "products starting with B".
int readTextMatch(Sentence& s, int at)
{
    const Cues searching{Cue::Contains, Cue::StartsWith, Cue::EndsWith};
    const int lead = s.before(at - 1, linking | searching | Cue::Not);
    Op op = Op::Is;
    for (int i = lead + 1; i < at; ++i) {
        const Op said = s[i].is(Cue::StartsWith) ? Op::StartsWith
                        : s[i].is(Cue::EndsWith) ? Op::EndsWith
                        : s[i].is(Cue::Contains) ? Op::Contains
                                                 : op;
        op = op == Op::Is || op == Op::Contains ? said : op;
    }
    const bool namedAfter = s[at + 1].is(Cue::In) && isTextColumn(s, at + 2);
    op = namedAfter && op == Op::Is ? Op::Contains : op;
    const auto matching = [&](const Term& column) {
        return Term{.kind = Kind::Matches, .op = op, .values = s.term(at)->values, .args = {column}};
    };
    if (namedAfter)
        return foldCondition(s, lead + 1, at + 2, matching(*s.term(at + 2)));
    if (isTextColumn(s, lead)) {
        const bool asked = !s.nounBefore(lead) && op != Op::Is;
        return foldCondition(s, asked ? lead + 1 : lead, at, matching(*s.term(lead)));
    }
    if (op == Op::Is && isTextColumn(s, at + 1))
        return foldCondition(s, at, at + 1, matching(*s.term(at + 1)));
    if (const std::optional<Term> label = labelOf(s, lead))
        return foldCondition(s, lead + 1, at, matching(*label));
    return at;
}

/// The number as the column holds it.
std::optional<Value> storedAs(const Schema& schema, const Term& column, const Term& amount)
{
    if (column.grain >= TimeGrain::Year || schema.isNumber(column)) {
        const bool percent = amount.unit && amount.unit->kind == Unit::Kind::Percent;
        return percent && schema.unit(column).kind == Unit::Kind::Fraction ? Value(*numberIn(amount) / 100)
                                                                           : amount.values[0];
    }
    const bool text = column.is(Kind::Column) && schema.columnIn(column)->type == ValueType::Text;
    return text && !amount.label.isEmpty() ? std::optional<Value>(amount.label) : std::nullopt;
}

/// "Room 107", "level is 3 or 4", "order 1042", "two beds".
int readEquality(Sentence& s, int at)
{
    // "The fifth grade", "2nd class".
    if (s[at].is(Cue::Ordinal)) {
        const bool few = s[at + 1].is(Kind::Column) && s.schema.isNumber(*s.term(at + 1))
                         && !s.schema.columnIn(*s.term(at + 1))->profile.values.empty();
        return few ? foldCondition(s, at, at + 1, oneOf(*s.term(at + 1), s[at].term->values)) : at;
    }
    int name = s.before(at - 1, {Cue::Is, Cue::Of, Cue::Not, Cue::In, Cue::Only});
    int last = at;
    std::optional<Term> subject;
    const bool identifies = (s[name].is(Kind::Column) && (name == at - 1 || s[name + 1].is(Cue::Is))
                             && !s[name - 1].is(Cue::Which))
                            || (s[at - 1].is(Kind::Rows) && !s[at - 1].plural);
    // "Founded in 1990" gives a column's value, where "sales in 1990" and "region in 1990" give a period.
    if (s[name + 1].is(Cue::In) && s[name].is(Kind::Column)
        && (!s.schema.isNumber(*s.term(name)) || s.schema.additivity(*s.term(name)) != Additivity::Level))
        return at;
    if ((s[at + 1].is(superlatives) && !identifies) || s[at - 1].is(superlatives)
        || (s.isDimension(at + 1) && s.find(superlatives, at) >= 0) || s[at + 1].is({Cue::Moving, Cue::Band})
        || s[at + 2].is({Cue::Moving, Cue::Band}))
        return at;
    if ((s[name].is(Kind::Column) && !(s[name].verbal && s.isMeasure(name) && s.isNoun(at + 1)))
        || (s[name].is(Kind::TimePart) && name == at - 1)
        || (s[name].is(Kind::Aggregate) && s.dimensionBefore(name))) {
        subject = *s.term(name);
        if (subject->grain == TimeGrain::Month || subject->grain == TimeGrain::Quarter)
            subject->grain =
                subject->grain == TimeGrain::Month ? TimeGrain::MonthOfYear : TimeGrain::QuarterOfYear;
        last += s[at + 1].is(Cue::Unit) || (s.term(at + 1) && *s.term(at + 1) == *subject) ? 1 : 0;
    } else if (s.isNoun(at + 1)
               && (s.isMeasure(at + 1)
                   || s[at - 1].is({Cue::Have, Cue::Verb, Cue::Only, Cue::By, Cue::In}))) {
        subject = s.isMeasure(at + 1) ? *s.term(at + 1) : countOf(s.schema, s[at + 1]);
        name = s[at - 1].is(Cue::Not) ? at - 1 : at;
        last = at + 1;
    } else if (s[at - 1].is(Kind::Rows) && !s.term(at)->label.isEmpty() && s.tableAt(at - 1) >= 0
               && s.schema.table(s.tableAt(at - 1)).key.size() == 1) {
        const int table = s.tableAt(at - 1);
        subject = columnTerm({table, s.schema.table(table).key[0]});
        s.cost += 0.2;
    }
    const std::optional<Value> value = subject ? storedAs(s.schema, *subject, *s.term(at)) : std::nullopt;
    // "2024 sales" are not sales of exactly 2,024.
    if (!value
        || (last > at && name >= at - 1 && s.schema.isMeasure(*subject) && subject->is(Kind::Column)
            && s.schema.columnIn(*subject)->profile.values.empty()))
        return at;
    if (subject->is(Kind::Aggregate, Op::Count) && subject->args[0].is(Kind::Rows) && toNumber(*value) == 0) {
        s.edit(at) = {.cues = Cue::Not};
        return at;
    }
    Term condition = oneOf(*subject, {*value});
    // "3 or 4 stars".
    while (last > at && name == at && s[name - 1].is({Cue::Or, Cue::Comma}) && s.isNumber(name - 2)) {
        condition.values.insert(condition.values.begin(), s.term(name - 2)->values[0]);
        at = name -= 2;
    }
    for (int next = 0; s[last + 1].is({Cue::Or, Cue::Comma, Cue::And, Cue::Versus})
                       && s.isNumber(next = s.after(last + 1, {Cue::Or, Cue::Comma, Cue::And, Cue::Versus}))
                       && !s.isNoun(next + 1);
         last = next) {
        condition.op = s[next - 1].is(Cue::Versus) ? Op::Contrasted
                       : s[next - 1].is(Cue::And)  ? Op::Listed
                                                   : condition.op;
        condition.values.push_back(storedAs(s.schema, *subject, *s.term(next)).value_or(Value()));
    }
    return foldCondition(s, name, last, condition);
}

/// "Email is missing", "missing email", "with no email".
int readMissing(Sentence& s, int at)
{
    const auto missing = [&](int column) { return combine(Kind::Missing, {*s.term(column)}); };
    const int name = s.before(at - 1, {Cue::Is, Cue::Not});
    const int next = s.after(at + 1, Cue::Have);
    if (s[at].is(Cue::Missing) && s[name].is(Kind::Column) && !s[at + 1].is(Kind::Column))
        return foldCondition(s, name, at, missing(name));
    if (s[at].is(Cue::Missing) && s.isFlag(next))
        s.edit(at).cues = Cue::Not;
    if (!s[next].is(Kind::Column) || s.isFlag(next) || s[next].verbal)
        return at;
    const Column& column = *s.schema.columnIn(*s.term(next));
    const bool canBeZero = column.role == Role::Measure && toNumber(column.profile.min) <= 0;
    if (s[at].is(Cue::Missing) || (!canBeZero && column.profile.missing > 0))
        s.fold(at, next, missing(next));
    else if (canBeZero)
        s.fold(at, next, oneOf(*s.term(next), {std::int64_t(0)}));
    return at;
}

/// A flag by itself picks the rows where it is set, unless it is grouped by or listed among other columns.
void readFlag(Sentence& s, int at)
{
    const int lead = s.before(at - 1, Cue::Verb);
    const bool inList = (s[lead].is({Cue::And, Cue::Comma}) && !s[lead].is(Cue::Have)
                         && s[s.before(lead, {Cue::And, Cue::Comma})].is(Kind::Column))
                        || (s[at + 1].is({Cue::And, Cue::Comma}) && s.isDimension(at + 2)
                            && s[at + 2].is(Kind::Column) && !s.isFlag(at + 2));
    if (s[at - 1].is(Cue::Versus) || s[at + 1].is(Kind::Rows)
        || (!s[at - 1].is(grouping | Cue::Distribution) && !inList))
        s.edit(at).term = s.schema.isSet(*s.term(at));
}

} // namespace

std::optional<Term> presenceOf(const Schema& schema, const Term& term)
{
    const Column* column = schema.columnIn(term);
    if (column && column->role == Role::Measure && toNumber(column->profile.min) == 0)
        return compare(Op::Greater, term, number(0));
    return column && column->profile.missing > 0 ? std::optional(negate(combine(Kind::Missing, {term})))
                                                 : std::nullopt;
}

void readMatches(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        if (isText(s, at))
            at = readTextMatch(s, at);
        else if (s.isNumber(at) || s[at].is(Cue::Ordinal))
            at = readEquality(s, at);
        else if (s[at].is({Cue::Missing, Cue::Not}))
            at = readMissing(s, at);
    }
    for (int at = 0; at < s.size(); ++at) {
        if (s.isFlag(at))
            readFlag(s, at);
    }
}

} // namespace querent::planner
