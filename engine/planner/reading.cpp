#include "engine/planner/reading.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/compose/compose.h"
#include "engine/planner/compose/follow_up.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/write/english.h"
#include "engine/sql/render.h"

namespace querent::planner {
namespace {

constexpr double offeredMargin = 0.7;
/// A path this much dearer than the cheapest has passed over, or misplaced, something that was meant.
constexpr double furthestFallback = 1.2;
constexpr std::size_t mostReadings = 8;

Obstacle choiceOfJoins(const Schema& schema, const std::vector<int>& rivals)
{
    Obstacle obstacle{Obstacle::Kind::Choice,
                      Tr::tr("These tables can be linked in more than one way. Which is meant?")};
    for (const int index : rivals) {
        const Join& join = schema.catalog().joins[index];
        const QString column = describeExactly(schema, columnTerm({join.child, join.childColumns[0]}));
        obstacle.choices.push_back({Tr::tr("By %1").arg(column), QString("joined on [%1]").arg(column)});
    }
    return obstacle;
}

Obstacle unjoined(const Schema& schema, const std::vector<int>& tables)
{
    QStringList names;
    for (const int table : tables)
        names << schema.table(table).name;
    return {Obstacle::Kind::Impossible,
            Tr::tr("Nothing links %1. A join can be added in the glossary.").arg(listInWords(names))};
}

void write(const Schema& schema, Reading& reading)
{
    Lowering lowering{schema};
    const sql::Select select = lower(lowering, reading.plan);
    if (lowering.failed) {
        reading.obstacle = lowering.unjoined.empty() ? Obstacle() : unjoined(schema, lowering.unjoined);
        reading.cost += 1;
        return;
    }
    reading.cost += reading.costs.joins = lowering.looseness;
    reading.rowsShared = !lowering.shared.empty();
    for (const Term& figure : aggregatesIn(reading.plan.outputs)) {
        if (figure.op != Op::Sum)
            continue;
        // A whole invoice says little about one of the things on it; a finer measure, if there is one, wins.
        const int home = schema.home(figure.args[0]);
        const bool finerFilter =
            std::ranges::any_of(reading.plan.filters + figure.where, [&](const Term& filter) {
                return filter.isCondition() && !isPeriod(filter) && !filter.is(Kind::Exists)
                       && tableOf(filter) >= 0 && !schema.graph().leadsToOne(home, tableOf(filter));
            });
        reading.costs.coarseness += contains(lowering.shared, home) || finerFilter ? 0.9 : 0;
        // A target that was set for all products together is no target of each.
        if (contains(lowering.shared, home) && schema.isPlanned(figure.args[0]))
            reading.obstacle = {Obstacle::Kind::Impossible,
                                Tr::tr("%1 is not recorded for each of these groups.")
                                    .arg(describeExactly(schema, figure.args[0]))};
        else if (contains(lowering.shared, home))
            reading.notes << Tr::tr(
                                 "Some %1 belong to several of these groups, and count in full towards each.")
                                 .arg(describeRows(schema, home));
    }
    reading.cost += reading.costs.coarseness;
    if (!lowering.rivals.empty())
        reading.obstacle = choiceOfJoins(schema, lowering.rivals);
    reading.sql = sql::render(select, schema.catalog().dialect, schema.catalog().paths);
    reading.columnsUsed = lowering.columnsUsed;
    reading.joinsUsed = lowering.joinsUsed;
}

/// Whether the path sets aside a column that the question spells out, only because that did not work.
bool dropsExactName(const Path& likeliest, const Path& path)
{
    return std::ranges::any_of(likeliest.phrases, [&](const Phrase* exact) {
        const auto keeps = [&](const Phrase* phrase) {
            return phrase->covers(*exact) && (phrase->term == exact->term || phrase->cost < 0.25);
        };
        return exact->is(Kind::Column) && exact->isExact() && exact->length() > 1
               && std::ranges::none_of(path.phrases, keeps);
    });
}

bool changesNothing(const Plan& plan, const Plan& previous)
{
    const auto direction = [](const Plan& of) {
        return of.ordered ? std::optional(std::pair(of.order.front().term, of.order.front().descending))
                          : std::nullopt;
    };
    return plan.allTerms() == previous.allTerms() && plan.limit == previous.limit
           && direction(plan) == direction(previous) && plan.draft.chart == previous.draft.chart
           && plan.draft.stacked == previous.draft.stacked && plan.distinct == previous.distinct
           && plan.via == previous.via && plan.keepAllOf == previous.keepAllOf;
}

/// Tells the sentence what it may refer to.
void recall(Sentence& sentence, const PlanHandle& previous)
{
    const Schema& schema = sentence.schema;
    BackReference& back = sentence.back;
    const bool oneFigure = previous->isSummary() && previous->outputs.size() == 1 + previous->asides.size();
    sentence.followsBreakdown = previous->isSummary() && !previous->groups.empty();
    sentence.followsRanking = previous->draft.ranking.has_value();
    if (oneFigure && sentence.followsBreakdown) {
        back.figure = previous->outputs.front();
        back.groups = previous->draft.groups;
    } else if (const Term& figure = oneFigure ? previous->outputs.front() : Term();
               figure.is(Kind::Aggregate) && figure.op > Op::Sum && previous->asides.empty()
               && schema.isMeasure(figure.args[0])) {
        back.benchmark = {.kind = Kind::Lookup, .args = figure.args, .plan = previous};
    }
    for (const Term& condition : previous->draft.conditions) {
        if ((condition.is(Kind::Compare) || condition.is(Kind::OneOf)) && schema.isNumber(condition.args[0])
            && !previous->draft.ranking && !schema.isFlag(condition.args[0]))
            back.compared = condition;
    }
}

std::optional<Reading> read(const Lexicon& lexicon, const Path& path, const Earlier& earlier)
{
    const Plan* previous = earlier.plan.get();
    Sentence sentence(lexicon, path);
    const bool converses = sentence.converses = previous || earlier.asked;
    if (previous)
        recall(sentence, earlier.plan);
    compose(sentence);
    const Draft& said = sentence.draft;
    if (sentence.back.hints
        && (said.conditions.empty()
            || (!sentence.back.continues && previous && previous->draft.ranking
                && std::ranges::all_of(said.conditions, isPeriod)))
        && said.groups.empty() && !(said.ranking && said.ranking->subject))
        sentence.back.pointsBack = true;
    if (previous && asksOfOneRow(sentence, *previous))
        sentence.back.pointsBack = true;
    const bool edits = converses && followsUp(sentence, previous ? *previous : Plan());
    if (sentence.rejected || (!edits && needsEarlierQuestion(sentence)))
        return std::nullopt;
    if (previous
        && ((sentence.back.inverts && previous->draft.conditions.size() != 1)
            || (sentence.back.place > 0 && !previous->draft.ranking)))
        return std::nullopt;
    if (sentence.back.shift && previous && std::ranges::none_of(previous->draft.conditions, isPeriod))
        return std::nullopt;
    // "The 36 month ones" is no number of rows to show.
    if (sentence.back.count && !said.ranking && (!said.groups.empty() || !said.targets.empty()) && previous
        && !previous->draft.ranking)
        return std::nullopt;
    if (edits && !previous) {
        return Reading{.path = path,
                       .cost = path.cost + sentence.cost + 0.3,
                       .obstacle = Obstacle{Obstacle::Kind::Adrift,
                                            Tr::tr("That seems to go on from a question that Querent did not "
                                                   "work out itself. Ask it in full.")}};
    }
    const Draft draft = edits ? followUp(sentence, *previous) : sentence.draft;
    if (sentence.back.contrasts && !contains(draft.conditions, Op::Contrasted, &Term::op))
        return std::nullopt;
    Resolution resolution = resolve(lexicon, draft);
    Reading reading{.path = path,
                    .cost = path.cost + sentence.cost + resolution.cost,
                    .costs = {.grammar = sentence.cost, .assumptions = resolution.cost},
                    .followsUp = edits,
                    .dropsConditions =
                        previous && !edits && !previous->draft.conditions.empty() && said.conditions.empty(),
                    .notes = sentence.notes + resolution.notes,
                    .obstacle = resolution.obstacle,
                    .plan = std::move(resolution.plan)};
    // "What about France?" most likely replaces a condition that there was.
    if (edits && !sentence.back.narrows
        && reading.plan.draft.conditions.size() > previous->draft.conditions.size())
        reading.cost += 0.3;
    if (edits && changesNothing(reading.plan, *previous)) {
        reading.costs.grammar += 0.9;
        reading.cost += 0.9;
    }
    if (!reading.obstacle)
        write(lexicon.schema, reading);
    if (reading.obstacle && reading.obstacle->kind == Obstacle::Kind::Misread)
        return std::nullopt;
    return reading;
}

} // namespace

std::vector<Reading> readingsOf(const Lexicon& lexicon, const std::vector<Path>& paths,
                                const Earlier& earlier)
{
    std::vector<Reading> readings;
    for (const Path& path : paths) {
        const double limit =
            readings.empty() ? paths.front().cost + furthestFallback : readings.front().cost + offeredMargin;
        const bool enough = readings.size() >= mostReadings && path.cost > readings.front().cost;
        if (path.cost > limit || enough)
            break;
        std::optional<Reading> reading = read(lexicon, path, earlier);
        if (!reading)
            continue;
        reading->costs.detour = path.cost - paths.front().cost;
        reading->dropsName = dropsExactName(paths.front(), path);
        const auto place = std::ranges::upper_bound(readings, reading->cost, {}, &Reading::cost);
        readings.insert(place, *std::move(reading));
    }
    return readings;
}

} // namespace querent::planner
