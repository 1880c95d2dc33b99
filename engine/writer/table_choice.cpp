#include "engine/writer/table_choice.h"

#include "engine/planner/term.h"

#include <cmath>
#include <numeric>

namespace querent::writer {
namespace {

/// A word that one table accounts for may still be meant for another.
constexpr double accountedShare = 0.75;
constexpr double neighbourBonus = 0.12;
constexpr double bridgeCost = 0.08;
constexpr double islandCost = 0.15;

class TableChooser {
public:
    TableChooser(const Catalog& catalog, const std::vector<Pointers>& words, const Pointers& likeness)
        : m_graph(catalog), m_words(words), m_likeness(likeness), m_accounted(words.size())
    {
        // A word that points to many tables says little about each.
        for (const Pointers& word : words)
            m_weights.push_back(
                std::sqrt(std::ranges::max(word) / (std::reduce(word.begin(), word.end()) + 1e-9)));
    }

    std::vector<int> choose(std::size_t most)
    {
        while (m_chosen.size() < std::min(most, m_likeness.size())) {
            const std::vector<std::vector<int>> routes = routesFromChosen();
            std::vector<int> best;
            double bestScore = 0;
            for (int table = 0; table < std::ssize(m_likeness); ++table) {
                const bool island = routes[table].empty();
                const std::vector<int> added = island ? std::vector{table} : routes[table];
                if (planner::contains(m_chosen, table) || m_chosen.size() + added.size() > most)
                    continue;
                const double score =
                    gain(table) - (island ? islandCost : bridgeCost * double(added.size() - 1));
                if (best.empty() || score > bestScore)
                    std::tie(best, bestScore) = std::pair(added, score);
            }
            std::ranges::for_each(best.rbegin(), best.rend(), [&](int table) { take(table); });
        }
        return m_chosen;
    }

private:
    double gain(int table) const
    {
        double sum = m_likeness[table];
        for (std::size_t word = 0; word < m_words.size(); ++word)
            sum += m_weights[word] * m_words[word][table] * (1 - accountedShare * m_accounted[word]);
        // A table between two that were named is often the link that the question leaves unsaid.
        std::vector<int> neighbours;
        for (const planner::Step& step : m_graph.stepsFrom(table)) {
            if (const auto place = std::ranges::find(m_chosen, step.to);
                place != m_chosen.end() && !planner::contains(neighbours, step.to)) {
                neighbours.push_back(step.to);
                sum += neighbourBonus * 2 / double(2 + (place - m_chosen.begin()));
            }
        }
        return sum;
    }

    /// For each table, the fewest that lead to it from a chosen one, itself last. Empty if none do.
    std::vector<std::vector<int>> routesFromChosen() const
    {
        std::vector<std::vector<int>> routes(m_likeness.size());
        std::vector<int> queue = m_chosen;
        for (std::size_t at = 0; at < queue.size(); ++at) {
            for (const planner::Step& step : m_graph.stepsFrom(queue[at])) {
                if (!routes[step.to].empty() || planner::contains(m_chosen, step.to))
                    continue;
                routes[step.to] = routes[step.from];
                routes[step.to].push_back(step.to);
                queue.push_back(step.to);
            }
        }
        return routes;
    }

    void take(int table)
    {
        m_chosen.push_back(table);
        for (std::size_t word = 0; word < m_words.size(); ++word)
            m_accounted[word] =
                std::max(m_accounted[word], m_words[word][table] / (std::ranges::max(m_words[word]) + 1e-9));
    }

    planner::JoinGraph m_graph;
    const std::vector<Pointers>& m_words;
    const Pointers& m_likeness;
    std::vector<double> m_weights;
    std::vector<double> m_accounted;
    std::vector<int> m_chosen;
};

} // namespace

std::vector<int> chooseTables(const Catalog& catalog, const std::vector<Pointers>& words,
                              const Pointers& likeness, std::size_t most)
{
    return likeness.empty() ? std::vector<int>() : TableChooser(catalog, words, likeness).choose(most);
}

} // namespace querent::writer
