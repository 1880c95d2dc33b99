#include "engine/planner/compose/compose.h"

#include "engine/planner/resolve/periods.h"
#include "engine/planner/words/calendar.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

bool isStoredValue(const Sentence& s, int at)
{
    return s[at].is(Kind::OneOf) && s.term(at)->args[0].is(Kind::Column);
}

bool isPeriodAt(const Sentence& s, int at)
{
    return s[at].isCondition() && isPeriod(*s.term(at));
}

bool namesOwnRow(const Sentence& s, int rows, int value)
{
    if (!s[rows].is(Kind::Rows) || s.tableAt(rows) != s.tableAt(value))
        return false;
    const ColumnId id = s.term(value)->args[0].column;
    const bool names =
        contains(s.schema.table(id.table).label, id.column) || s.schema.column(id).profile.unique;
    return names && !s[rows - 1].is({Cue::Count, Cue::Which}) && !s[rows - 1].is(grouping)
           && (!s[rows].plural || rows > value);
}

/// "Status is not open", "the Sales department", "genre Rock": the name adds nothing to the value.
void absorbNames(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        if (!isStoredValue(s, at))
            continue;
        const Term column = s.term(at)->args[0];
        // "By smoker status" is by that column, of which "smoker" is one value.
        if (s[at - 1].is(grouping) && !s[at - 2].is(Cue::Verb) && !s[at - 2].verbal && !s[at].determined
            && s[at + 1].term == column && !s[at + 1].plural && s[at + 2].is(Cue::Stop)
            && s[at - 1].begin + s[at - 1].length() == s[at].begin) {
            s.erase(at);
            continue;
        }
        if (s.term(at + 1) && (*s.term(at + 1) == column || namesOwnRow(s, at + 1, at)))
            s.erase(at + 1);
        const int name = s.before(at - 1, linking | Cues{Cue::Not, Cue::Both, Cue::Comma});
        const bool asked = (s[name - 1].is(grouping) && !s[name].determined && !s[name + 1].is(Cue::Is)
                            && (name < at - 1 || s[at + 1].is({Cue::And, Cue::Comma, Cue::Versus, Cue::Or})))
                           || s[name - 1].is({Cue::Which, Cue::Count})
                           || (s[at - 1].is(Cue::To) && s.has(Cue::Ratio));
        if (s.term(name) && *s.term(name) == column && !asked
            && (name == at - 1 || !s[at - 1].is(Cue::Comma))) {
            at = s.foldCondition(name, at, *s.term(at));
        } else if (namesOwnRow(s, at - 1, at)) {
            s.erase(--at);
        }
    }
}

/// "North, South and West", "2023 against 2024".
void joinLists(Sentence& s)
{
    const bool forEach = s.findIf([&](int at) {
        return s[at].is(Cue::Each)
               && (s[at + 1].is(Cue::Stop) || (s[at + 1].is(Cue::In) && s[at + 2].is(Kind::OneOf))
                   || (s[at + 1].is(Cue::Of) && s[at + 2].is(Kind::OneOf) && !s.asksWhich));
    }) >= 0;
    for (int at = 0; at < s.size(); ++at) {
        // "Leeds members against York members".
        if (s[at].isCondition() && s.isDimension(at + 1) && s[at + 2].is({Cue::Versus, Cue::And, Cue::Or})
            && s[at + 3].isCondition() && s.term(at + 4) && *s.term(at + 4) == *s.term(at + 1)
            && s.term(at)->args == s.term(at + 3)->args && !s.has(Cue::Both))
            s.erase(at + 1);
        if (!s[at].isCondition() || !s[at + 1].is({Cue::And, Cue::Or, Cue::Comma, Cue::Versus}))
            continue;
        const int next = s.after(
            at + 1, {Cue::And, Cue::Or, Cue::Comma, Cue::Versus, Cue::In, Cue::From, Cue::By, Cue::Of});
        Op op = Op::None;
        for (int i = at + 1; i < next; ++i) {
            const bool versus =
                s[i].is(Cue::Versus)
                || (s[i].is({Cue::And, Cue::Or}) && (s.has({Cue::Compare, Cue::Difference}) || forEach));
            const bool both =
                s[i].is(Cue::And) && s.findLast([&](int j) { return s[j].is(Cue::Both); }, at) >= 0;
            op = std::max(op, versus                                                         ? Op::Contrasted
                              : both                                                         ? Op::Both
                              : s[i].is(Cue::And) && !(s.back.narrows && s.followsBreakdown) ? Op::Listed
                                                                                             : Op::None);
        }
        if (!s[next].isCondition())
            continue;
        // "Oslo or Bern: average rent" sets them side by side.
        if (at == 0 && s[next + 1].is(Cue::Comma) && s[next + 1].is(Cue::Is) && !s.has(superlatives))
            op = Op::Contrasted;
        // "In A, or in B and C" may or may not put C on A too.
        const bool narrowsLast = s[at + 1].is(Cue::Comma) && s[at + 2].is(Cue::Or) && s[next + 1].is(Cue::And)
                                 && s[s.after(next + 1, linking | Cue::And)].isCondition();
        s.cost += narrowsLast ? 0.8 : 0;
        if (std::optional<Term> list = united(*s.term(at), *s.term(next), op))
            s.fold(at--, next, *list);
    }
}

/// "From the 1950s through the 2010s".
void joinSpans(Sentence& s)
{
    for (int at = s.find(Cue::From); at >= 0; at = s.find(Cue::From, at + 1)) {
        if (s[at + 1].is(Kind::Within) && s[at + 2].is(Cue::To) && s[at + 3].is(Kind::Within)
            && s.term(at + 1)->grain == s.term(at + 3)->grain
            && toDate(s.term(at + 1)->values[1]) < toDate(s.term(at + 3)->values[0]))
            s.fold(at + 1, at + 3,
                   within(toDate(s.term(at + 1)->values[0]), toDate(s.term(at + 3)->values[1]),
                          s.term(at + 1)->grain));
    }
}

/// "Before March 2024", "from 2020 onwards".
void openPeriods(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        if (!isPeriodAt(s, at))
            continue;
        const int cueAt = s[at - 1].is(Cue::Than) ? at - 2 : at - 1;
        const Phrase& cue = s[cueAt];
        const int subject = s.before(cueAt - 1, linking);
        const bool ofDates =
            cue.term ? s.schema.isDate(*cue.term)
                     : s.term(subject) && (s.schema.isDate(*s.term(subject)) || s[subject].is(Kind::TimePart))
                           && !cue.is(Cue::In);
        const bool later = cue.is(Cue::After) || (ofDates && cue.is(Cue::Greater));
        const bool earlier = cue.is(Cue::Before) || (ofDates && cue.is(Cue::Less));
        // "By year from 2010" has no end.
        const bool series = s.has(Cue::Trend) || s.findIf([&](int i) {
            return s[i].term && (s[i].term->is(Kind::TimePart) || s.schema.isYear(*s[i].term))
                   && (s[i].is(Cue::Periodic) || s[i - 1].is(grouping))
                   && s[i].term->grain.value_or(TimeGrain::Year) == s.term(at)->grain;
        }) >= 0;
        const bool starts =
            cue.is(Cue::From) && s.term(at)->is(Kind::Within) && s.term(at)->grain
            && toDate(s.term(at)->values[1]) == periodEnd(toDate(s.term(at)->values[0]), *s.term(at)->grain)
            && s[at + 1].is(Cue::Stop) && (series || (s.converses && cueAt == 0));
        const bool since = cue.is(Cue::Since) || starts || (ofDates && cue.is(Cue::AtLeast));
        const bool until = (cue.is(Cue::Until) && !cue.is(Cue::In)) || (ofDates && cue.is(Cue::AtMost));
        // "From 2015 on".
        if (cue.is(Cue::From) && s[at + 1].cues == Cue::In && s[at + 2].is({Cue::Stop, Cue::Comma}))
            s.edit(at + 1).cues = Cue::OrMore;
        const bool suffix = s[at + 1].is({Cue::OrMore, Cue::OrLess}) && !s[at + 1].is(Cue::And);
        if (suffix && isPeriodAt(s, at + 2))
            return s.reject();
        if (!later && !earlier && !since && !until && !suffix)
            continue;
        const std::optional<Term> period = pinned(s.schema, *s.term(at));
        if (!period)
            return s.reject();
        const QDate first = toDate(period->values[0]);
        const QDate last = toDate(period->values[1]);
        const bool onwards = later || since || s[at + 1].is(Cue::OrMore);
        Term open = onwards ? within(later ? last.addDays(1) : first, {}, period->grain)
                            : within({}, earlier ? first.addDays(-1) : last, period->grain);
        if (cue.term && ofDates)
            open = dated(open, *cue.term);
        const int start = later || earlier || since || until ? cueAt : at;
        s.fold(start, suffix ? at + 1 : at, open);
        at = start;
    }
}

/// "In the latest snapshot" picks a date, where "the latest order" picks a row.
void readLatestDate(Sentence& s)
{
    const int at = s.findIf([&](int i) {
        return s[i].is(Cue::High) && s[i].term == when() && s[i - 1].is(Cue::In) && s.isDimension(i + 1);
    });
    if (at < 0 || !s.quantityBefore(at))
        return;
    const int table = s.tableAt(at + 1);
    const std::optional<ColumnId> date = table < 0 ? std::nullopt : s.schema.dateFor(table);
    if (date
        && (s.schema.isDate(*s.term(at + 1))
            || (s[at + 1].is(Kind::Rows)
                && s.schema.column(*date).profile.distinct * 5 < s.schema.table(table).rowCount)))
        s.fold(at, at + 1, oneOf(timePart(s.schema.grainOf(*date), columnTerm(*date)), {}));
}

/// In "customers who bought in March" the date is that of the buying, and not the customer's own.
void assumeEvent(Sentence& s, int table, int verb)
{
    if (table < 0)
        return;
    const std::vector<ColumnId>& own = s.schema.dates(table);
    if (!own.empty() && Vocabulary::instance().anyIsA("main_date", s.schema.words(own.front())))
        return;
    std::vector<int> events;
    for (const Step& step : s.schema.graph().stepsFrom(table)) {
        if (!step.toParent && s.schema.dateFor(step.to) && s.schema.dateFor(step.to)->table != table)
            addOnce(events, step.to);
    }
    const bool ownEvents = s.schema.graph().ancestors(table).size() > 2 && !own.empty()
                           && !s.schema.isYear(columnTerm(own.front()));
    if (events.size() != 1 || ownEvents
        || s.findIf([&](int i) { return s[i].is(Kind::Rows) && s.tableAt(i) != table; }) >= 0)
        return;
    // As context, the events would also be demanded of those who are said to have none.
    if (s.has({Cue::Not, Cue::Never, Cue::Share}) || s[verb - 1].is(Cue::Only))
        s.edit(verb) = {.term = rowsOf(events.front()), .verbal = true};
    else
        addOnce(s.draft.context, events.front());
}

bool namesDateUsed(const Sentence& s, int at)
{
    return s[at].is(Cue::By) && (s[at].length() > 1 || s[at - 1].is(Cue::Comma)) && s[at + 1].is(Kind::Column)
           && s[at + 1].length() > 1 && isCalendar(s.schema.columnIn(*s.term(at + 1))->type)
           && s[at + 2].is({Cue::Stop, Cue::Comma})
           && s.findIf([&](int i) { return s[i].term && s[i].term->is(Kind::TimePart); }) < 0
           && !s.has(Cue::Trend);
}

/// "Shipped in 2023", "the year 2020".
void absorbDates(Sentence& s)
{
    for (int at = 0; at < s.size(); ++at) {
        if (!isPeriodAt(s, at) || !hasPart(*s.term(at), Kind::When))
            continue;
        // "In 2023, going by close date".
        if (const int by = s.findIf([&](int i) { return namesDateUsed(s, i); }, at); by >= 0) {
            s.edit(at).term = dated(*s.term(at), *s.term(by + 1));
            s.erase(by, by + 1);
            continue;
        }
        // "The 2020 vintage".
        if (s[at + 1].is(Kind::Column) && s.schema.isYear(*s.term(at + 1)) && !s[at + 1].plural) {
            s.fold(at, at + 1, dated(*s.term(at), *s.term(at + 1)));
            continue;
        }
        // "Repayments on 2023 loans" goes by the date of the loan.
        if (const int table = s[at + 1].is(Kind::Rows) && s[at + 1].plural ? s.tableAt(at + 1) : -1;
            table >= 0 && s[at - 1].is({Cue::In, Cue::From, Cue::Of}) && s.schema.holdsEvents(table)
            && s.schema.sourceTables().size() > 1 && !s.schema.dates(table).empty()) {
            s.edit(at).term = dated(*s.term(at), columnTerm(s.schema.dates(table).front()));
            continue;
        }
        int name = s.before(at - 1, linking | Cue::Not);
        if (s[name].is(Kind::TimePart) && !s[name - 1].is(grouping) && !s[name].plural
            && !s[name - 1].is({Cue::Which, Cue::Count}) && !s[name - 1].is(superlatives)
            && s.before(at - 1, {Cue::Of, Cue::Is}) == name
            && s.term(name)->grain >= s.term(at)->grain.value_or(TimeGrain::Month)) {
            s.fold(name, at, dated(*s.term(at), s.term(name)->args[0]));
            at = name;
            name = s.before(at - 1, linking | Cue::Not);
        }
        const int verb = s.findLast(
            [&](int i) {
                return s[i].is(Cue::Verb) && !s[i].is({Cue::Made, Cue::Have});
            },
            at);
        if (s[name].is(Kind::Rows) && verb > name)
            assumeEvent(s, s.tableAt(name), verb);
        if (s[name].is(Kind::Column) && s.schema.isDate(*s.term(name))) {
            s.edit(at).term = dated(*s.term(at), *s.term(name));
            const int lead = s.before(name - 1, Cue::Is);
            const bool asked = s[name - 1].is(grouping | superlatives)
                               || (s[name - 1].is(Cue::Which) && !s[name].verbal)
                               || (s[lead].is({Cue::Show, Cue::And}) && s[name].plural && s[name].cost < 0.3);
            if (!asked) {
                s.erase(name);
                --at;
            }
        }
    }
}

/// In "added in 2020 than in 2017", both years are those of the adding.
void shareDate(Sentence& s)
{
    const int first = s.findIf([&](int at) { return isPeriodAt(s, at); });
    const int joiner = s.find({Cue::Than, Cue::Versus}, first + 1);
    const int second = s.after(joiner + 1, Cue::In);
    if (first >= 0 && joiner >= 0 && s[first].is(Kind::Within) && isPeriodAt(s, second))
        s.edit(second).term = dated(*s.term(second), s.term(first)->args[0]);
}

} // namespace

std::optional<Term> united(const Term& left, const Term& right, Op op)
{
    if (left.negated || right.negated)
        return std::nullopt;
    op = std::max(op, left.op);
    // Weekends against weekdays are two sides, and not seven days.
    if (op == Op::Contrasted && left.is(Kind::OneOf) && isPeriod(left) && isPeriod(right)
        && left.values.size() > 1 && right.values.size() > 1)
        return Term{.kind = Kind::Or, .op = op, .args = {left, right}};
    if (left.is(Kind::OneOf) && right.is(Kind::OneOf) && left.args == right.args) {
        Term both = left;
        both.op = op;
        both.label.clear();
        for (const Value& value : right.values)
            addOnce(both.values, value);
        return both;
    }
    if (!isPeriod(left) || !right.is(Kind::Within) || !(left.is(Kind::Within) || left.is(Kind::Or)))
        return std::nullopt;
    return Term{
        .kind = Kind::Or, .op = op, .args = (left.is(Kind::Or) ? left.args : Terms{left}) + Terms{right}};
}

void readValues(Sentence& s)
{
    readLatestDate(s);
    absorbNames(s);
    joinSpans(s);
    openPeriods(s);
    joinLists(s);
    absorbNames(s);
    absorbDates(s);
    shareDate(s);
}

} // namespace querent::planner
