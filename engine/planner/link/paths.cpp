#include "engine/planner/link/paths.h"

#include <array>
#include <map>
#include <set>

namespace querent::planner {
namespace {

constexpr std::size_t beamWidth = 160;
constexpr double hopCost = 0.26;
constexpr double unreachableCost = 0.9;
constexpr double neighbourBonus = 0.35;
constexpr double subjectBonus = 0.22;

class PathSearch {
public:
    PathSearch(const Schema& schema, const Lattice& lattice, const std::vector<int>& topic)
        : m_schema(schema), m_lattice(lattice), m_topic(topic + lattice.namedTables())
    {
        for (const Phrase& phrase : lattice.phrases) {
            m_tables.push_back(phrase.term ? tableOf(*phrase.term) : -1);
            m_meanings.insert({phrase.begin, phrase.end, m_tables.back()});
        }
    }

    std::vector<Path> run()
    {
        std::vector<std::vector<Node>> beams(m_lattice.size() + 1);
        beams[0].push_back({});
        for (int at = 0; at <= m_lattice.size(); ++at) {
            std::vector<Node>& beam = beams[at];
            std::ranges::stable_sort(beam, {}, &Node::cost);
            beam.resize(std::min(beam.size(), beamWidth));
            for (int index = 0; index < std::ssize(m_lattice.phrases); ++index) {
                const Phrase& phrase = m_lattice.phrases[index];
                if (phrase.begin != at)
                    continue;
                for (const Node& node : beam)
                    beams[phrase.end].push_back({&node, index, node.cost + phrase.cost + fit(node, index)});
            }
        }
        std::vector<Path> paths;
        for (const Node& last : beams.back()) {
            Path& path = paths.emplace_back(Path{{}, last.cost});
            for (const Node* node = &last; node->before; node = node->before)
                path.phrases.insert(path.phrases.begin(), &phraseOf(*node));
        }
        return paths;
    }

private:
    struct Node {
        const Node* before = nullptr;
        int phrase = -1;
        double cost = 0;
    };

    const Phrase& phraseOf(const Node& node) const { return m_lattice.phrases[node.phrase]; }

    double fit(const Node& path, int index)
    {
        const int table = m_tables[index];
        if (table < 0)
            return 0;
        const Phrase& phrase = m_lattice.phrases[index];
        return joinCost(path, table) + neighbourCost(path, phrase, table) + subjectCost(path, phrase, table);
    }

    double joinCost(const Node& path, int table)
    {
        if (!m_distances.contains(table))
            m_distances[table] = m_schema.graph().distances(table);
        const std::vector<int>& hops = m_distances[table];
        std::optional<double> least;
        const auto consider = [&](int other) {
            const double cost = hops[other] < 0
                                    ? unreachableCost
                                    : hopCost * std::min<double>(hops[other], 1.5 + hops[other] / 3.0);
            least = std::min(cost, least.value_or(cost));
        };
        std::ranges::for_each(m_topic, consider);
        for (const Node* node = &path; node->before; node = node->before) {
            if (m_tables[node->phrase] >= 0)
                consider(m_tables[node->phrase]);
        }
        return least.value_or(0);
    }

    /// Whether the words are taken for something in one table, when the likelier table has a meaning for them
    /// too.
    bool passesOver(const Phrase& phrase, int table, int likelier) const
    {
        return table != likelier && likelier >= 0
               && m_meanings.contains({phrase.begin, phrase.end, likelier});
    }

    /// With nothing else to go by, a column belongs to the table that the question named first.
    double subjectCost(const Node& path, const Phrase& phrase, int table) const
    {
        int subject = -1;
        for (const Node* node = &path; node->before; node = node->before) {
            if (phraseOf(*node).is(Kind::Rows))
                subject = m_tables[node->phrase];
        }
        return !phrase.is(Kind::Rows) && passesOver(phrase, table, subject) ? subjectBonus : 0;
    }

    double neighbourCost(const Node& path, const Phrase& phrase, int table) const
    {
        const Node* node = &path;
        Cues between;
        for (; node->before && !phraseOf(*node).term; node = node->before) {
            if (!phraseOf(*node).is({Cue::Skip, Cue::Distinct}) || phraseOf(*node).is(Cue::Of))
                between = between | phraseOf(*node).cues;
        }
        if (!node->before || m_tables[node->phrase] < 0 || between.meets(Cue::Stop))
            return 0;
        const Phrase& before = phraseOf(*node);
        const bool sameTable = m_tables[node->phrase] == table;
        const bool listed = between.meets({Cue::Or, Cue::Comma, Cue::Versus})
                            || (between.meets(Cue::And) && !between.meets(Cue::Have));
        if (phrase.is(Kind::OneOf) && before.is(Kind::OneOf)) {
            const bool sameColumn = before.term->args == phrase.term->args;
            return (listed && sameColumn) || (between.empty() && sameTable && !sameColumn) ? -neighbourBonus
                                                                                           : 0;
        }
        if (listed)
            return 0;
        if (phrase.is(Kind::OneOf) && before.is(Kind::Column))
            return phrase.term->args[0] == *before.term && !(before.plural && between.meets(Cue::In))
                       ? -neighbourBonus
                       : 0;
        if (phrase.is(Kind::Column) && before.is(Kind::OneOf))
            return before.term->args[0] == *phrase.term && between.empty() ? -neighbourBonus : 0;
        if (before.is(Kind::Rows) && !phrase.is(Kind::Rows))
            return !passesOver(phrase, table, m_tables[node->phrase]) ? 0
                   : between.empty()                                  ? neighbourBonus + subjectBonus
                                                                      : subjectBonus;
        if (phrase.is(Kind::Rows) && (between.empty() || between.meets({Cue::Of, Cue::In, Cue::From})))
            return ownerCost(*node, table);
        return 0;
    }

    /// "The name and age of students": each of the columns is likelier to be the students'.
    double ownerCost(const Node& last, int table) const
    {
        double cost = 0;
        for (const Node* node = &last; node->before; node = node->before) {
            const Phrase& phrase = phraseOf(*node);
            if (phrase.is(Kind::Rows) || phrase.is({Cue::Stop, Cue::Of, Cue::Have, Cue::That}))
                break;
            if (m_tables[node->phrase] >= 0)
                cost += passesOver(phrase, m_tables[node->phrase], table) ? neighbourBonus : 0;
        }
        return cost;
    }

    const Schema& m_schema;
    const Lattice& m_lattice;
    std::vector<int> m_topic;
    std::vector<int> m_tables;
    /// Each run of tokens, with each table in which it means something.
    std::set<std::array<int, 3>> m_meanings;
    std::map<int, std::vector<int>> m_distances;
};

} // namespace

bool Path::takes(Cue cue) const
{
    return std::ranges::any_of(phrases, [cue](const Phrase* phrase) { return phrase->is(cue); });
}

std::vector<int> Path::unknownWords() const
{
    std::vector<int> unknown;
    for (const Phrase* phrase : phrases) {
        if (phrase->is(Cue::Unknown))
            unknown.push_back(phrase->begin);
    }
    return unknown;
}

std::vector<Path> likeliestPaths(const Schema& schema, const Lattice& lattice, const std::vector<int>& topic)
{
    return PathSearch(schema, lattice, topic).run();
}

} // namespace querent::planner
