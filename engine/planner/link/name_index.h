#pragma once

#include "engine/planner/link/phrase.h"
#include "engine/planner/schema/schema.h"

#include <QHash>

namespace querent::planner {

/// Finds tables, columns and the values of categories by their words, in any order and with some left out.
class NameIndex {
public:
    enum class Reach {
        Literal, ///< the words themselves, and short forms of them
        Related, ///< also other forms, synonyms and values
    };

    explicit NameIndex(const Schema& schema);

    /// Every run of the words that names something. An empty word matches nothing.
    Phrases find(const QStringList& words, Reach reach) const;
    const QStringList& words() const { return m_words; }
    /// Whole names, run together.
    QStringList spellings() const;
    bool knows(const QString& word) const;

private:
    enum class Weight { Silent, Owner, Generic, Class, Modifier, Head };

    struct Part {
        int word = 0;
        Weight weight = Weight::Modifier;
        double omission = 0;
    };

    struct Entry {
        Term term;
        std::vector<Part> parts;
        double cost = 0;
    };

    /// For "sat" as "saturated": a word in its own right, or two letters, which counts only beside another
    /// part.
    static constexpr double doubtfulShortening = 0.47;

    /// For each word of the index, what it costs to take a typed word for it.
    using Likeness = QHash<int, double>;

    void add(Term term, const QString& name, const QStringList& words, const QStringList& owner, double cost);
    void addTable(int table);
    void addValues(ColumnId id);
    Part weigh(const Term& term, const QStringList& words, qsizetype at, const QStringList& owner);
    Likeness likeness(const QString& word, Reach reach) const;
    void match(const Entry& entry, const QStringList& words, const std::vector<Likeness>& likes, int begin,
               Phrases& found) const;
    std::optional<Phrase> price(const Entry& entry, const std::vector<bool>& covered,
                                const std::vector<Likeness>& likes) const;

    const Schema& m_schema;
    bool m_isLoneTable;
    std::vector<Entry> m_entries;
    QStringList m_words;
    QStringList m_stems;
    QHash<QString, int> m_wordIds;
    std::vector<std::vector<int>> m_entriesOfWord;
    QMultiHash<QString, int> m_entriesBySpelling;
    int m_valuesIndexed = 0;
};

} // namespace querent::planner
