#include "engine/planner/attempt.h"

#include "engine/planner/link/link.h"
#include "engine/planner/link/rewordings.h"
#include "engine/planner/refusals.h"
#include "engine/planner/trust/evidence.h"

namespace querent::planner {
namespace {

/// Rewordings whose readings differ, and cost this nearly the same, cast doubt on each other.
constexpr double rewordingMargin = 0.2;

Attempt attemptWithGuesses(const Lexicon& lexicon, Lattice lattice, const Earlier& earlier)
{
    Attempt plain = attempt(lexicon, std::make_shared<Lattice>(lattice), earlier);
    if (!plain.likeliest.takes(Cue::Unknown))
        return plain;
    linkGuesses(lexicon.schema, lattice, plain.likeliest.unknownWords());
    return attempt(lexicon, std::make_shared<Lattice>(std::move(lattice)), earlier);
}

} // namespace

Attempt attempt(const Lexicon& lexicon, std::shared_ptr<const Lattice> lattice, const Earlier& earlier)
{
    const Schema& schema = lexicon.schema;
    const std::vector<Path> paths = likeliestPaths(
        schema, *lattice,
        earlier.plan ? tablesOf(combine(Kind::And, earlier.plan->allTerms())) : std::vector<int>());
    Attempt made{.lattice = std::move(lattice), .likeliest = paths.front()};
    if (made.likeliest.takes(Cue::Unknown)) {
        made.refusal = declineUnknownWords(schema, *made.lattice, made.likeliest);
        return made;
    }
    made.readings = readingsOf(lexicon, paths, earlier);
    if (made.readings.empty()) {
        made.refusal = declineUnreadable(schema, *made.lattice, made.likeliest);
    } else if (const std::optional<Obstacle>& obstacle = made.readings.front().obstacle) {
        made.refusal = blocked(*made.lattice, *obstacle);
    } else {
        made.evidence = weighReadings(schema, *made.lattice, made.readings);
        made.rivals = rivalries(schema, *made.lattice, made.readings);
    }
    return made;
}

Attempt bestAttempt(const Lexicon& lexicon, std::shared_ptr<const Lattice> lattice, const Earlier& earlier)
{
    Attempt asTyped = attempt(lexicon, std::move(lattice), earlier);
    if (!asTyped.readings.empty())
        return asTyped;
    std::vector<std::pair<double, Attempt>> sound;
    for (const Rewording& rewording : rewordingsOf(lexicon, *asTyped.lattice, asTyped.likeliest)) {
        Attempt next =
            attemptWithGuesses(lexicon, linkReworded(lexicon, *asTyped.lattice, rewording), earlier);
        if (next.refusal)
            continue;
        const double cost = costOf(rewording) + next.readings.front().cost;
        sound.emplace_back(cost, std::move(next));
    }
    if (sound.empty())
        return asTyped;
    auto& [least, best] = *std::ranges::min_element(sound, {}, &std::pair<double, Attempt>::first);
    for (const auto& [cost, other] : sound) {
        if (cost < least + rewordingMargin && other.readings.front().sql != best.readings.front().sql)
            best.evidence["sign:reworded two ways"] = 1;
    }
    best.refusalAsTyped = asTyped.refusal;
    return std::move(best);
}

} // namespace querent::planner
