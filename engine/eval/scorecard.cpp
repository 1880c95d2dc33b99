#include "engine/eval/scorecard.h"

#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <QHash>

#include <algorithm>

namespace querent::eval {
namespace {

using State = Reading::State;

bool appliesTo(Metric metric, const CaseResult& result)
{
    // Declining everything must earn nothing, so a case that was rightly held adds no credit.
    if (metric == Metric::Accuracy)
        return result.outcome != Outcome::Held;
    return result.isAnswerable && (metric == Metric::Validity || result.isQuestion);
}

QString methodOf(Metric metric, const Run& run)
{
    switch (metric) {
    case Metric::Validity: return Tr::tr("Written SQL that runs");
    case Metric::Accuracy: return Tr::tr("Row-level F1 against the gold");
    case Metric::Relevance:
        return run.judge.isEmpty() ? Tr::tr("Checked by rules, with no judge")
                                   : Tr::tr("Judged by %1").arg(run.judge);
    case Metric::Recall: return Tr::tr("Needed tables among %1 retrieved").arg(run.tablesRetrieved);
    }
    return {};
}

State stateOf(const Reading& reading, bool applies)
{
    if (!applies)
        return State::NotApplicable;
    if (!reading.gate)
        return State::Ungated;
    if (!reading.value)
        return State::NotMeasured;
    // Nothing exceeds a gate of 100%, so a full score meets it.
    constexpr double summingError = 1e-9;
    return *reading.value > *reading.gate + summingError || *reading.value == 1 ? State::Passed
                                                                                : State::Failed;
}

Reading readingOf(Metric metric, const Run& run)
{
    Reading reading{.metric = metric, .gate = run.gates[metric], .method = methodOf(metric, run)};
    double sum = 0;
    bool applies = false;
    bool judgeFailed = false;
    for (const CaseResult& result : run.results) {
        if (!appliesTo(metric, result))
            continue;
        applies = true;
        const std::optional<double> score = result.scores[metric];
        sum += score.value_or(0);
        reading.cases += score.has_value();
        if (metric == Metric::Relevance && !score && result.outcome != Outcome::Broken) {
            judgeFailed = true;
            reading.method = result.relevanceNote;
        }
    }
    if (reading.cases > 0 && !judgeFailed)
        reading.value = sum / reading.cases;
    reading.state = stateOf(reading, applies);
    return reading;
}

std::vector<Figure> figuresOf(const Run& run)
{
    using Finding = std::optional<bool>;
    std::vector<Figure> figures;
    const auto add = [&](const QString& key, const QString& title, const auto& finding) {
        Share share;
        for (const CaseResult& result : run.results) {
            if (const Finding found = std::invoke(finding, result))
                share.count(*found);
        }
        if (share.whole > 0)
            figures.push_back({key, title, share});
    };
    const auto among = [](bool counts, bool holds) { return counts ? Finding(holds) : std::nullopt; };
    add("right", Tr::tr("Right"), [&](const CaseResult& r) { return among(r.isAnswerable, r.passed()); });
    add("exact", Tr::tr("Exact matches"),
        [&](const CaseResult& r) { return among(r.isAnswerable, r.exact); });
    add("precision", Tr::tr("Precision"), [&](const CaseResult& r) {
        return among(r.outcome == Outcome::Right || r.outcome == Outcome::Wrong, r.passed());
    });
    add("held", Tr::tr("Held"), [&](const CaseResult& r) { return among(!r.isAnswerable, r.passed()); });
    add("well_formed", Tr::tr("Well-formed"), &CaseResult::wellFormed);
    add("chart", Tr::tr("Fitting charts"), &CaseResult::chartFits);
    add("near_misses_accepted", Tr::tr("Misses the judge accepts"), &CaseResult::judgedEquivalent);
    return figures;
}

QStringList obstaclesOf(const Run& run, const std::vector<Reading>& readings)
{
    if (run.stopped)
        return {Tr::tr("The run was stopped before its end.")};
    QStringList obstacles;
    for (const Reading& reading : readings) {
        const QString title = metricTitle(reading.metric);
        if (reading.state == State::NotMeasured)
            obstacles << Tr::tr("%1 was not measured.").arg(title);
        if (reading.state == State::Failed)
            obstacles << Tr::tr("%1 is %2, and must be over %3.")
                             .arg(title, percentText(reading.value), percentText(reading.gate));
    }
    const auto broken = std::ranges::find(run.results, Outcome::Broken, &CaseResult::outcome);
    if (broken != run.results.end()) {
        obstacles << Tr::tr("Broken cases: %1, the first on line %2.")
                         .arg(std::ranges::count(run.results, Outcome::Broken, &CaseResult::outcome))
                         .arg(broken->line);
    }
    return obstacles;
}

} // namespace

QString stateTitle(State state)
{
    const std::array titles{Tr::tr("Passed"), Tr::tr("Failed"), Tr::tr("Not measured"),
                            Tr::tr("Not applicable"), Tr::tr("No gate")};
    return titles.at(static_cast<std::size_t>(state));
}

void Share::count(bool holds)
{
    part += holds;
    ++whole;
}

std::optional<double> Share::fraction() const
{
    return whole > 0 ? std::optional(1.0 * part / whole) : std::nullopt;
}

Scorecard scorecardOf(const Run& run)
{
    Scorecard card{.figures = figuresOf(run)};
    for (const Metric metric : allMetrics)
        card.readings.push_back(readingOf(metric, run));
    card.obstacles = obstaclesOf(run, card.readings);

    std::vector<double> times;
    for (const CaseResult& result : run.results) {
        for (const QString& tag : result.tags)
            card.passedByTag[tag].count(result.passed());
        card.tokens += result.tokens;
        if (result.outcome != Outcome::Broken)
            times.push_back(result.milliseconds);
    }
    std::ranges::sort(times);
    if (!times.empty()) {
        card.medianMilliseconds = times[times.size() / 2];
        card.longestMilliseconds = times.back();
    }
    return card;
}

QString percentText(std::optional<double> fraction)
{
    return fraction ? Tr::tr("%1%").arg(formatFixed(100 * *fraction, {}, 1)) : QString("–");
}

QString figuresText(const Scorecard& card)
{
    QStringList parts;
    for (const auto& [key, title, share] : card.figures) {
        parts << Tr::tr("%1 %2 (%3 of %4)")
                     .arg(title, percentText(share.fraction()), formatCount(share.part),
                          formatCount(share.whole));
    }
    return parts.join(" · ");
}

QString effortText(const Run& run, const Scorecard& card)
{
    return Tr::tr("%1 of %2 cases in %3 s · median answer %4 ms, longest %5 ms · %6 tokens")
        .arg(formatCount(run.results.size()), formatCount(run.casesInSet), formatFixed(run.seconds, {}, 1),
             formatFixed(card.medianMilliseconds, {}, 0), formatFixed(card.longestMilliseconds, {}, 0),
             formatCount(card.tokens));
}

std::vector<Change> changesSince(const Run& earlier, const Run& run)
{
    const auto accuracyOf = [](const CaseResult& result) {
        return result.scores[Metric::Accuracy].value_or(0);
    };
    QHash<std::pair<QString, QString>, double> before;
    for (const CaseResult& result : earlier.results)
        before[{result.id, result.asked}] = accuracyOf(result);
    std::vector<Change> changes;
    for (const CaseResult& result : run.results) {
        const auto was = before.constFind({result.id, result.asked});
        if (was == before.cend())
            changes.push_back(Change::New);
        else if (accuracyOf(result) == *was)
            changes.push_back(Change::Same);
        else
            changes.push_back(accuracyOf(result) > *was ? Change::Better : Change::Worse);
    }
    return changes;
}

QString changeTitle(Change change)
{
    const std::array titles{QString(), Tr::tr("Better"), Tr::tr("Worse"), Tr::tr("New")};
    return titles.at(static_cast<std::size_t>(change));
}

QString changesText(const std::vector<Change>& changes)
{
    return Tr::tr("%1 better, %2 worse")
        .arg(std::ranges::count(changes, Change::Better))
        .arg(std::ranges::count(changes, Change::Worse));
}

} // namespace querent::eval
