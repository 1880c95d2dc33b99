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

std::optional<Span> spanOf(const Schema& schema, int table)
{
    const auto soleDate = [&](const char* kind) -> std::optional<Term> {
        std::vector<ColumnId> dates = schema.dates(table);
        std::erase_if(dates, [&](ColumnId id) {
            return !isCalendar(schema.column(id).type)
                   || !Vocabulary::instance().anyIsA(kind, schema.words(id));
        });
        return dates.size() == 1 ? std::optional(columnTerm(dates[0])) : std::nullopt;
    };
    const std::optional<Term> start = soleDate("starting");
    const std::optional<Term> end = soleDate("ending");
    return start && end && start != end ? std::optional(Span{*start, *end}) : std::nullopt;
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
    static const QHash<QString, Cue> words{{"length", Cue::None},    {"duration", Cue::None},
                                           {"longest", Cue::High},   {"shortest", Cue::Low},
                                           {"longer", Cue::Greater}, {"shorter", Cue::Less}};
    for (int at = 0; at < lattice.size() && schema.columnIn(span.start)->type == ValueType::Date; ++at) {
        const auto isLinked = [at](const Phrase& other) {
            return other.begin == at && other.namesData() && other.cost < 0.9;
        };
        if (words.contains(lattice.word(at)) && !lattice.any(isLinked))
            addAssumedName(schema, lattice,
                           {.begin = at,
                            .end = at + 1,
                            .cues = words[lattice.word(at)],
                            .term = combine(Kind::DaysBetween, {span.start, span.end}),
                            .cost = 0.45});
    }
}

} // namespace

void linkSpans(const Schema& schema, Lattice& lattice)
{
    for (const int table : schema.sourceTables().size() == 1 ? std::vector{0} : lattice.namedTables()) {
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
