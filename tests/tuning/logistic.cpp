#include "tests/tuning/logistic.h"

#include <QSet>

#include <cmath>

namespace querent::tuning {
namespace {

constexpr int fewestSources = 5;
constexpr int sweeps = 60;
constexpr double lasso = 3;
constexpr double ridge = 8;
/// Costs were made to measure doubt, so their weights are held back less than those of words.
constexpr double costLeeway = 0.1;

struct Occurrence {
    std::size_t example = 0;
    double strength = 0;
};

/// Sorted, so that every run gives the same weights.
QMap<QString, std::vector<Occurrence>> commonClues(const std::vector<const Example*>& examples)
{
    QMap<QString, std::vector<Occurrence>> clues;
    QHash<QString, QSet<QString>> sources;
    for (std::size_t at = 0; at < examples.size(); ++at) {
        for (const auto& [clue, strength] : examples[at]->evidence.asKeyValueRange()) {
            clues[clue].push_back({at, strength});
            sources[clue].insert(examples[at]->source);
        }
    }
    clues.removeIf([&](const auto& clue) {
        return sources[clue.key()].size() < fewestSources && !clue.key().startsWith(u"cost");
    });
    return clues;
}

} // namespace

Weights fitWeights(const std::vector<const Example*>& examples)
{
    const QMap<QString, std::vector<Occurrence>> clues = commonClues(examples);
    std::vector<double> odds(examples.size());
    Weights weights;
    // Coordinate descent, on a bound of the loss whose curvature is at most a quarter.
    for (int sweep = 0; sweep < sweeps; ++sweep) {
        for (const auto& [clue, occurrences] : clues.asKeyValueRange()) {
            const double leeway = clue == u"any" ? 0 : clue.startsWith(u"cost") ? costLeeway : 1;
            double slope = 0;
            double curvature = 0;
            for (const auto& [at, strength] : occurrences) {
                slope +=
                    examples[at]->weight * strength * (examples[at]->right - 1 / (1 + std::exp(-odds[at])));
                curvature += examples[at]->weight * strength * strength / 4;
            }
            const double old = weights.value(clue);
            const double pull = old * curvature + slope;
            const double fitted = std::copysign(std::max(0.0, std::abs(pull) - leeway * lasso), pull)
                                  / (curvature + leeway * ridge);
            for (const auto& [at, strength] : occurrences)
                odds[at] += (fitted - old) * strength;
            weights[clue] = fitted;
        }
    }
    weights.removeIf([](const auto& weight) { return std::abs(weight.value()) < 0.01; });
    return weights;
}

} // namespace querent::tuning
