#include "engine/writer/schema_search.h"

#include "engine/planner/link/phrase.h"
#include "engine/planner/schema/schema.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/writer/embedder.h"
#include "engine/writer/schema_text.h"
#include "engine/writer/table_choice.h"
#include "engine/writer/terms.h"

#include <cmath>
#include <map>

namespace querent {
namespace {

using writer::Pointers;

// How strongly a word points to a table when the planner links it to the table, a value or a column,
constexpr double tableLink = 1;
constexpr double valueLink = 0.8;
constexpr double columnLink = 0.65;
// and when it only shares a stem with a name or a description.
constexpr double tableStem = 0.8;
constexpr double columnStem = 0.45;
constexpr double descriptionStem = 0.3;

constexpr double leastSharedWords = 0.3;
/// Cosines below this say nothing.
constexpr double leastLikeness = 0.45;
constexpr double wholeQuestionWeight = 0.5;
constexpr std::size_t namesNearWord = 6;

void raise(double& strength, double least)
{
    strength = std::max(strength, least);
}

} // namespace

struct SchemaSearch::Index {
    explicit Index(const Catalog& catalog) : schema(catalog), tableCount(catalog.tables.size())
    {
        for (int table = 0; table < std::ssize(catalog.tables); ++table) {
            addName(schema.words(table), table, tableStem);
            addText(writer::descriptionOf(catalog, table), table);
            for (const ColumnId id : schema.columnsOf(table)) {
                addName(schema.words(id), table, columnStem);
                addText(writer::descriptionOf(catalog, table, id.column), table);
            }
            outlines << outlineOf(table);
        }
    }

    void addName(const QStringList& words, int table, double strength)
    {
        for (const QString& word : words)
            raise(stems[writer::stemOf(word)][table], strength / std::sqrt(words.size()));
        const QString name = words.join(' ');
        if (!owners.contains(name))
            names << name;
        raise(owners[name][table], strength);
    }

    QString outlineOf(int table) const
    {
        QStringList words = schema.words(table) + QStringList{writer::descriptionOf(schema.catalog(), table)};
        for (const ColumnId id : schema.columnsOf(table))
            words << schema.words(id);
        words.removeDuplicates();
        return words.join(' ');
    }

    /// Lets words that match no name point to the names that are near them in meaning.
    void addMeanings(const planner::Lattice& lattice, std::vector<Pointers>& words) const
    {
        QStringList unmatched;
        std::vector<int> places;
        for (int at = 0; at < lattice.size(); ++at) {
            const bool content = lattice.tokens[at].type == planner::Token::Type::Word
                                 && !planner::Vocabulary::instance().cues.contains(lattice.word(at));
            if (content && std::ranges::max(words[at]) < columnStem) {
                unmatched << lattice.word(at);
                places.push_back(at);
            }
        }
        const auto near = writer::nearestInMeaning(unmatched, names, namesNearWord);
        for (std::size_t word = 0; word < near.size(); ++word) {
            for (const auto [name, likeness] : near[word]) {
                for (const auto& [table, strength] : owners[names[name]])
                    raise(words[places[word]][table], likeness < leastLikeness ? 0 : strength * likeness);
            }
        }
    }

    void addText(const QString& text, int table)
    {
        for (const QString& stem : writer::contentStems(text))
            raise(stems[stem][table], descriptionStem);
    }

    std::vector<Pointers> pointers(const planner::Lattice& lattice) const
    {
        std::vector<Pointers> words(lattice.size(), Pointers(tableCount));
        for (int at = 0; at < lattice.size(); ++at) {
            if (planner::Vocabulary::instance().isSmallWord(lattice.word(at)))
                continue;
            for (const auto& [table, strength] : stems.value(writer::stemOf(lattice.word(at))))
                words[at][table] = strength;
        }
        for (const planner::Phrase& phrase : lattice.phrases) {
            if (!phrase.term)
                continue;
            const double link = phrase.term->is(planner::Kind::Rows) ? tableLink
                                : phrase.term->isCondition()         ? valueLink
                                                                     : columnLink;
            for (const int table : planner::tablesOf(*phrase.term)) {
                for (int at = phrase.begin; at < phrase.end && table >= 0; ++at)
                    raise(words[at][schema.original(table)], link / (1 + std::max(phrase.cost, 0.0)));
            }
        }
        return words;
    }

    planner::Schema schema;
    std::size_t tableCount;
    /// For each stem, how strongly it points to the tables that have it.
    QHash<QString, std::map<int, double>> stems;
    /// The same for whole names, as words.
    QHash<QString, std::map<int, double>> owners;
    QStringList names;
    /// Each table in words.
    QStringList outlines;
};

SchemaSearch::SchemaSearch(std::shared_ptr<const Catalog> catalog) : m_catalog(std::move(catalog)) {}

SchemaSearch::~SchemaSearch() = default;

const SchemaSearch::Index& SchemaSearch::index() const
{
    std::call_once(m_indexed, [this] { m_index = std::make_unique<Index>(*m_catalog); });
    return *m_index;
}

const planner::Schema& SchemaSearch::schema() const
{
    return index().schema;
}

std::vector<int> SchemaSearch::tables(const LinkedQuestion& question, std::size_t most,
                                      const std::vector<int>& inPlay) const
{
    std::vector<Pointers> words =
        question.lattice ? index().pointers(*question.lattice) : std::vector<Pointers>();
    Pointers likeness(m_catalog->tables.size());
    // Where every table is taken, only their order is at stake, which is not worth loading a model for.
    if (question.lattice && most < likeness.size()) {
        index().addMeanings(*question.lattice, words);
        const auto near = writer::nearestInMeaning({question.text}, index().outlines, 2 * most);
        for (const auto [table, cosine] : near.front())
            likeness[table] = wholeQuestionWeight * cosine;
    }
    for (const int table : inPlay)
        likeness[table] += columnLink;
    return writer::chooseTables(*m_catalog, words, likeness, most);
}

std::vector<int> SchemaSearch::similar(const QString& question, const QStringList& texts,
                                       std::size_t most) const
{
    const QSet<QString> asked = writer::contentStems(question);
    std::multimap<double, int, std::greater<>> ranked;
    for (int at = 0; at < texts.size(); ++at) {
        const QSet<QString> stems = writer::contentStems(texts[at]);
        const double shared =
            double((stems & asked).size()) / std::sqrt(1e-9 + double(stems.size() * asked.size()));
        if (shared >= leastSharedWords)
            ranked.emplace(shared, at);
    }
    const auto near = writer::nearestInMeaning({question}, texts, most);
    for (const auto [at, likeness] : near.front()) {
        if (likeness >= leastLikeness)
            ranked.emplace(likeness, at);
    }
    std::vector<int> places;
    for (auto next = ranked.begin(); next != ranked.end() && places.size() < most; ++next)
        planner::addOnce(places, next->second);
    return places;
}

} // namespace querent
