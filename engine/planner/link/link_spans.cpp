#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

/// The dates on which each row starts and ends.
struct Span {
    Term start;
    Term end;
};

std::optional<Term> soleDate(const Schema& schema, int table, const char* kind,
                             const std::optional<Term>& besides = {})
{
    std::vector<ColumnId> dates = schema.dates(table);
    std::erase_if(dates, [&](ColumnId id) {
        return !isCalendar(schema.column(id).type) || !Vocabulary::instance().anyIsA(kind, schema.words(id))
               || besides == columnTerm(id);
    });
    return dates.size() == 1 ? std::optional(columnTerm(dates[0])) : std::nullopt;
}

std::optional<Span> spanOf(const Schema& schema, int table)
{
    std::optional<Term> start = soleDate(schema, table, "starting");
    const std::optional<Term> end = soleDate(schema, table, "ending");
    if (!start && end && schema.dates(table).size() == 2)
        start = columnTerm(schema.dates(table).front());
    return start && end && start != end && !schema.isYear(*start) ? std::optional(Span{*start, *end})
                                                                  : std::nullopt;
}

/// "Active on 1 June": begun by then, and not over before it.
void linkUnderWay(const Schema& schema, Lattice& lattice, const Span& span, const Phrase& period)
{
    const int state = period.begin - (lattice.word(period.begin - 2) == u"as" ? 3 : 2);
    if (!Vocabulary::instance().isA("ongoing", lattice.word(state))
        || !lattice.isAnyOf(period.begin - 1, {u"on", u"in", u"during", u"at", u"of"})
        || isNull(period.term->values[0]) || isNull(period.term->values[1]))
        return;
    const Term begun = dated(within({}, toDate(period.term->values[1])), span.start);
    const Term notOver = dated(within(toDate(period.term->values[0]), {}), span.end);
    const QString words = lattice.typed(state, period.end);
    const Term underWay =
        conjunction({begun, combine(Kind::Or, {notOver, combine(Kind::Missing, {span.end})})});
    lattice.add(
        {.begin = state,
         .end = period.end,
         .term = labelled(underWay, words),
         .cost = period.cost + schema.standInCost(tableOf(span.start)),
         .note = Tr::tr("“%1” goes by %2 and %3.")
                     .arg(words, schema.columnIn(span.start)->name, schema.columnIn(span.end)->name)});
}

/// "Length" and "longest" are of the days between the two, where no column gives a length of time.
void linkLength(const Schema& schema, Lattice& lattice, const Span& span)
{
    static const QHash<QString, Cue> words{
        {"lasted", Cue::None},  {"length", Cue::None},    {"duration", Cue::None}, {"longest", Cue::High},
        {"shortest", Cue::Low}, {"longer", Cue::Greater}, {"shorter", Cue::Less}};
    for (int at = 0; at < lattice.size() && schema.columnIn(span.start)->type == ValueType::Date; ++at) {
        const auto isLinked = [at](const Phrase& other) {
            return other.begin == at && other.namesData() && other.cost < 0.9;
        };
        // So is "took more than 5 days".
        const bool took = lattice.isAnyOf(at, {u"took", u"take"})
                          && lattice.isAnyOf(at + 1, {u"more", u"over", u"under", u"less", u"at"});
        if ((took || words.contains(lattice.word(at))) && !lattice.any(isLinked))
            addAssumedName(schema, lattice,
                           {.begin = at,
                            .end = at + (lattice.words(at + 1, at + 3) == u"of stay" ? 3 : 1),
                            .cues = words.value(lattice.word(at)),
                            .term = combine(Kind::DaysBetween, {span.start, span.end}),
                            .cost = 0.45});
    }
}

/// A date that was promised, and the one on which it was done.
struct Deadline {
    Term due;
    Term done;
};

Term keptTo(const Schema& schema, const Deadline& deadline, Op op)
{
    const bool alike = schema.columnIn(deadline.done)->type == schema.columnIn(deadline.due)->type;
    return compare(op, alike ? deadline.done : timePart(TimeGrain::Day, deadline.done), deadline.due);
}

/// What is past due and still not done was not on time either.
void linkMissed(const Schema& schema, Lattice& lattice, const Deadline& deadline, Phrase onTime)
{
    if (lattice.word(onTime.begin - 1) != u"not")
        return;
    const Term overdue = conjunction({combine(Kind::Missing, {deadline.done}),
                                      dated(within({}, lattice.today.addDays(-1)), deadline.due)});
    onTime.term = labelled(combine(Kind::Or, {keptTo(schema, deadline, Op::Greater), overdue}),
                           lattice.words(onTime.begin - 1, onTime.end));
    lattice.add(widened(onTime, 1, 0, -0.3));
}

/// In "days late", "late" stays a condition, or the early rows would count as less than nothing.
void linkDaysLate(Lattice& lattice, const Deadline& deadline, int late)
{
    if (lattice.word(late - 1) == u"days")
        lattice.add(
            {.begin = late - 1,
             .end = late,
             .term = labelled(combine(Kind::DaysBetween, {deadline.due, deadline.done}), Tr::tr("days")),
             .cost = -0.1});
}

/// "Late", "early" and "paid on time".
void linkDeadline(const Schema& schema, Lattice& lattice, const Deadline& deadline)
{
    static const QHash<QString, Op> words{
        {"late", Op::Greater}, {"on time", Op::AtMost}, {"early", Op::Less}};
    for (const auto& [begin, end, op] : mentionsOf(lattice, words)) {
        Phrases forms{{.begin = begin,
                       .end = end,
                       .term = labelled(keptTo(schema, deadline, op), lattice.words(begin, end)),
                       .cost = 0.3,
                       .note = Tr::tr("“%1” sets %2 against %3.")
                                   .arg(lattice.typed(begin, end), schema.columnIn(deadline.done)->name,
                                        schema.columnIn(deadline.due)->name)}};
        const auto meansOther = [&bare = forms[0]](const Phrase& own) {
            const bool partOfPeriod = own.begin == bare.end && own.is(Kind::Within) && bare.length() == 1;
            return partOfPeriod || (own.covers(bare) && own.namesData() && own.cost < 0.9);
        };
        if (lattice.any(meansOther))
            continue;
        if (lattice.any([&](const Phrase& verb) {
                return verb.end == forms[0].begin && verb.length() == 1 && verb.term == deadline.done;
            }))
            forms.push_back(widened(forms[0], 1, 0, -0.1));
        for (const Phrase& form : forms) {
            lattice.add(form);
            if (op == Op::AtMost)
                linkMissed(schema, lattice, deadline, form);
        }
        if (op == Op::Greater)
            linkDaysLate(lattice, deadline, begin);
    }
}

} // namespace

void linkSpans(const Schema& schema, Lattice& lattice)
{
    for (const int table : schema.sourceTables().size() == 1 ? std::vector{0} : lattice.namedTables()) {
        const std::optional<Term> due = soleDate(schema, table, "promised");
        if (const std::optional<Term> done = due ? soleDate(schema, table, "fulfilled", due) : std::nullopt)
            linkDeadline(schema, lattice, {*due, *done});
        const std::optional<Span> span = spanOf(schema, table);
        if (!span)
            continue;
        linkLength(schema, lattice, *span);
        for (const Phrase& period : Phrases(lattice.phrases)) {
            if (period.is(Kind::Within) && !period.namesData())
                linkUnderWay(schema, lattice, *span, period);
        }
    }
}

} // namespace querent::planner
