#include "engine/planner/decide.h"

#include "engine/core/tr.h"
#include "engine/planner/attempt.h"
#include "engine/planner/link/link.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/trust/evidence.h"
#include "engine/planner/trust/trust.h"
#include "engine/planner/write/english.h"
#include "engine/planner/write/present.h"

namespace querent::planner {
namespace {

/// A reading that is trusted less is shown for the user to confirm.
double leastTrust(const Schema& schema, const Reading& reading)
{
    // A follow-up carries any mistake before it.
    if (reading.followsUp)
        return 0.74;
    // A lone file has no keys or joins to say what its rows are.
    return schema.sourceTables().size() == 1 ? 0.76 : 0.62;
}

QStringList assumptions(const Lattice& lattice, const Reading& reading)
{
    QStringList notes;
    for (const Phrase* phrase : reading.path.phrases) {
        const bool storedValue = phrase->is(Kind::OneOf) && !phrase->note.isEmpty();
        for (int at = phrase->begin; at < phrase->end && !storedValue; ++at) {
            if (lattice.tokens[at].respelled && !phrase->is(Kind::OneOf))
                notes
                    << Tr::tr("“%1” was read as “%2”.").arg(lattice.tokens[at].raw, lattice.tokens[at].word);
        }
        if (!phrase->note.isEmpty())
            notes << phrase->note;
    }
    notes << reading.notes;
    notes.removeDuplicates();
    return notes;
}

/// The user chose this reading, or only changed how the last one is worked out.
bool isConfirmed(const Reading& reading)
{
    const bool namesData = std::ranges::any_of(reading.path.phrases, &Phrase::namesData);
    return reading.path.takes(Cue::Confirmed)
           || (reading.followsUp && !namesData && reading.path.takes(Cue::Instead));
}

bool asksTheSame(const Plan& a, const Plan& b)
{
    return a.filters == b.filters && a.groupFilters == b.groupFilters && a.limit == b.limit
           && a.limitPer == b.limitPer && a.isSummary() == b.isSummary()
           && aggregatesIn(a.outputs) == aggregatesIn(b.outputs)
           && (a.hiddenGroups.empty() ? a.groups == b.groups : !b.hiddenGroups.empty());
}

/// A closing "Return the name and the total" that only adds columns or an order takes no trust away.
double trustBeforeRequest(const Lexicon& lexicon, const Attempt& whole, const Earlier& earlier)
{
    const std::optional<int> request = closingRequest(*whole.lattice);
    if (!request)
        return 0;
    const Attempt opening =
        attempt(lexicon, std::make_shared<Lattice>(whole.lattice->upTo(*request)), earlier);
    const bool agrees = !opening.refusal && !closeOne(opening.rivals)
                        && asksTheSame(opening.readings.front().plan, whole.readings.front().plan);
    return agrees ? trustIn(opening.evidence) : 0;
}

bool isOnlyOffered(const Reading& reading)
{
    return contains(reading.path.phrases, Guess::Unsure, &Phrase::guess);
}

bool isTrusted(const Lexicon& lexicon, const Attempt& made, const Earlier& earlier)
{
    // The user will settle a contest, so only the rest of the reading is in doubt.
    const Evidence evidence = closeOne(made.rivals) ? withoutRivals(made.evidence) : made.evidence;
    const double least = leastTrust(lexicon.schema, made.readings.front());

    return isConfirmed(made.readings.front())
           || (!isOnlyOffered(made.readings.front())
               && (trustIn(evidence) >= least || trustBeforeRequest(lexicon, made, earlier) >= least));
}

/// Unknown words are still named, so that they can be taught.
Declined doubted(const Schema& schema, const Attempt& made, const QString& question)
{
    const Declined* asTyped = made.refusalAsTyped ? std::get_if<Declined>(&*made.refusalAsTyped) : nullptr;
    Declined declined =
        asTyped && !asTyped->unknownWords.isEmpty()
            ? *asTyped
            : Declined{
                Tr::tr("Querent is not sure that it has understood. Check its reading, or ask more simply.")};
    declined.guess = Choice{explanationOf(schema, made.readings.front().plan, {}), confirmed(question)};
    return declined;
}

Planned planned(const Schema& schema, const Attempt& made)
{
    const Reading& best = made.readings.front();
    std::vector<Alternatives> alternatives;
    alternatives.reserve(made.rivals.size());
    for (const Rivalry& rivalry : made.rivals)
        alternatives.push_back({*rivalry.phrase->term, rivalry.choices});
    return {.sql = best.sql,
            .explanation = explanationOf(schema, best.plan, best.joinsUsed),
            .reading = readingOf(schema, best.plan, alternatives),
            .notices = assumptions(*made.lattice, best),
            .meaning = meaningOf(schema, best.plan, best.rowsShared),
            .columnsUsed = best.columnsUsed,
            .plan = std::make_shared<Plan>(best.plan)};
}

} // namespace

std::optional<Candidate> candidateOf(const Lexicon& lexicon, const std::shared_ptr<const Lattice>& lattice,
                                     const Earlier& earlier)
{
    const Attempt made = bestAttempt(lexicon, lattice, earlier);
    if (made.refusal || closeOne(made.rivals) || isOnlyOffered(made.readings.front()))
        return std::nullopt;
    const Reading& best = made.readings.front();
    return Candidate{best.sql, made.evidence, best.columnsUsed, std::make_shared<Plan>(best.plan)};
}

PlanOutcome decide(const Lexicon& lexicon, const std::shared_ptr<const Lattice>& lattice,
                   const Earlier& earlier)
{
    const Attempt made = bestAttempt(lexicon, lattice, earlier);
    if (made.refusal)
        return *made.refusal;
    if (!isTrusted(lexicon, made, earlier))
        return doubted(lexicon.schema, made, lattice->text);
    if (const Rivalry* contested = closeOne(made.rivals))
        return askWhich(lexicon.schema, *made.lattice, *contested);
    return planned(lexicon.schema, made);
}

} // namespace querent::planner
