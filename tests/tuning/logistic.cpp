#include "tests/tuning/logistic.h"

#include "engine/planner/trust/trust.h"

#include <QSet>

#include <cmath>

namespace querent::tuning {
namespace {

constexpr int fewestSources = 5;
constexpr int sweeps = 40;
constexpr int fewestFamiliarSources = 2;
constexpr double lasso = 2;
constexpr double ridge = 60;
/// Costs and signs were made to measure doubt, so their weights are held back less than those of words.
constexpr double doubtLeeway = 0.12;

struct Occurrence {
    std::size_t example = 0;
    double strength = 0;
};

using Sources = QHash<QString, QSet<QString>>;

bool measuresDoubt(const QString& clue)
{
    return clue.startsWith(u"cost:") || clue.startsWith(u"sign:");
}

/// For each wording, the sources on which it was read rightly.
Sources rightWordings(const std::vector<const Example*>& examples)
{
    Sources wordings;
    for (const Example* example : examples) {
        for (const QString& clue : example->right ? example->evidence.keys() : QStringList()) {
            if (planner::isWording(clue))
                wordings[clue].insert(example->source);
        }
    }
    return wordings;
}

/// An example is new to the planner only if its own source is left out of what is familiar.
Evidence withNovelty(const Example& example, const Sources& wordings, const Weights& start)
{
    return planner::withNovelty(example.evidence, [&](const QString& clue) {
        const QSet<QString>& known = wordings[clue];
        return start.contains(clue) || known.size() - known.contains(example.source) >= fewestFamiliarSources;
    });
}

/// Sorted, so that every run gives the same weights.
QMap<QString, std::vector<Occurrence>> commonClues(const std::vector<const Example*>& examples,
                                                   const Sources& wordings, const Weights& start)
{
    QMap<QString, std::vector<Occurrence>> clues;
    Sources sources;
    for (std::size_t at = 0; at < examples.size(); ++at) {
        const Evidence evidence = withNovelty(*examples[at], wordings, start);
        for (const auto& [clue, strength] : evidence.asKeyValueRange()) {
            clues[clue].push_back({at, strength});
            sources[clue].insert(examples[at]->source);
        }
    }
    clues.removeIf([&](const auto& clue) {
        return sources[clue.key()].size() < fewestSources && !measuresDoubt(clue.key());
    });
    return clues;
}

} // namespace

Weights fitWeights(const std::vector<const Example*>& examples, const Weights& start)
{
    const Sources wordings = rightWordings(examples);
    const QMap<QString, std::vector<Occurrence>> clues = commonClues(examples, wordings, start);
    std::vector<double> odds(examples.size());
    for (std::size_t at = 0; at < examples.size(); ++at) {
        const Evidence evidence = withNovelty(*examples[at], wordings, start);
        for (const auto& [clue, strength] : evidence.asKeyValueRange())
            odds[at] += start.value(clue) * strength;
    }
    Weights changes;
    // Coordinate descent, on a bound of the loss whose curvature is at most a quarter.
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const auto& [clue, occurrences] : clues.asKeyValueRange()) {
            const double leeway = clue == u"any" ? 0 : measuresDoubt(clue) ? doubtLeeway : 1;
            double slope = 0;
            double curvature = 0;
            for (const auto& [at, strength] : occurrences) {
                slope +=
                    examples[at]->weight * strength * (examples[at]->right - 1 / (1 + std::exp(-odds[at])));
                curvature += examples[at]->weight * strength * strength / 4;
            }
            const double old = changes.value(clue);
            const double pull = old * curvature + slope;
            const double fitted = std::copysign(std::max(0.0, std::abs(pull) - leeway * lasso), pull)
                                  / (curvature + leeway * ridge);
            for (const auto& [at, strength] : occurrences)
                odds[at] += (fitted - old) * strength;
            changes[clue] = fitted;
        }
    }
    Weights weights = start;
    for (const auto& [clue, change] : changes.asKeyValueRange()) {
        if (std::abs(change) >= 0.015)
            weights[clue] += change;
    }
    for (const auto& [wording, sources] : wordings.asKeyValueRange()) {
        if (sources.size() >= fewestFamiliarSources)
            weights.insert(wording, weights.value(wording));
    }
    return weights;
}

} // namespace querent::tuning
