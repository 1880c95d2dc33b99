#pragma once

#include "engine/planner/term.h"
#include "engine/planner/words/cue.h"
#include "engine/planner/words/tokens.h"

#include <bitset>
#include <span>

namespace querent::planner {

class Cues {
public:
    Cues() = default;
    Cues(Cue cue) { add(cue); }
    Cues(std::initializer_list<Cue> cues)
    {
        for (const Cue cue : cues)
            add(cue);
    }

    void add(Cue cue) { m_bits.set(std::size_t(cue), cue != Cue::None); }
    void remove(const Cues& other) { m_bits &= ~other.m_bits; }
    bool empty() const { return m_bits.none(); }
    bool meets(const Cues& other) const { return (m_bits & other.m_bits).any(); }
    Cues operator|(const Cues& other) const
    {
        Cues both = *this;
        both.m_bits |= other.m_bits;
        return both;
    }
    bool operator==(const Cues&) const = default;

private:
    std::bitset<std::size_t(Cue::Unknown) + 1> m_bits;
};

/// Why words that the source does not have were given a meaning.
enum class Guess {
    None,
    Synonym,   ///< the thesaurus leads to a name or a value
    Wording,   ///< the thesaurus leads to a cue
    KnownRows, ///< the thesaurus knows such rows by their columns
    AnyRows,   ///< the noun suits the rows of most files
    Rows,      ///< the noun stands where the rows would
    LooseRows, ///< the noun names the rows of some tables, and little shows that it does here
    Scope,     ///< the word picks out no rows
    Unsure,    ///< the word may well change the meaning, so the reading is only offered
};

/// One meaning of a run of tokens.
struct Phrase {
    int begin = 0;
    int end = 0;
    /// All the parts that the words can play; composing picks one. With a term too, it is an adjective.
    Cues cues;
    std::optional<Term> term;
    /// How far-fetched the meaning is: 0 for a name as written, about 1 for a last resort.
    double cost = 0;
    /// An assumption to tell the user of, if this meaning is taken.
    QString note;
    Guess guess = Guess::None;

    /// The join by which the words name a table, if they do so by a column that refers to it.
    int via = -1;
    bool plural = false;
    /// The words are a verb too, so they may not be asking for the column.
    bool verbal = false;
    /// The words name a class of the thing and not the thing: "customer" for "customer type".
    bool classOnly = false;
    /// The word names whoever has the figure: "spender".
    bool doer = false;
    /// "The", "a" or "all" stands before it.
    bool determined = false;
    /// "All" or "all the" stands before it.
    bool universal = false;

    int length() const { return end - begin; }
    bool covers(const Phrase& other) const { return begin <= other.begin && end >= other.end; }
    bool spansSame(const Phrase& other) const { return begin == other.begin && end == other.end; }
    /// The words are the name as it is spelled.
    bool isExact() const { return cost < 0.15; }

    bool is(const Cues& any) const { return cues.meets(any); }
    /// A term by itself, of this kind.
    bool is(Kind kind) const { return isTerm() && term->is(kind); }
    bool isTerm() const { return term && cues.empty(); }
    /// It stands for a table, a column or a value.
    bool namesData() const { return term && tableOf(*term) >= 0; }
    bool isCondition() const { return isTerm() && term->isCondition(); }
};

using Phrases = std::vector<Phrase>;

/// The phrase with more words before or after it.
Phrase widened(Phrase phrase, int before, int after, double cost);

/// Neighbouring tokens, as a key to the vocabulary.
struct Run {
    int begin = 0;
    int end = 0;
    QString words;
    /// The same with its last word in the singular.
    QString singular;
};

/// Every meaning of every run of a question's tokens.
struct Lattice {
    QString text;
    Tokens tokens;
    std::vector<Run> runs;
    Phrases phrases;
    QDate today;
    /// For each table, whether no join leads to it from one that the question names. Empty where it names
    /// none.
    std::vector<bool> remote;

    int size() const { return int(tokens.size()); }
    /// Empty beyond either end.
    QString word(int at) const { return at >= 0 && at < size() ? tokens[at].word : QString(); }
    bool isAnyOf(int at, std::initializer_list<QStringView> choices) const;
    std::span<const Token> tokensOf(int begin, int end) const
    {
        return std::span(tokens).subspan(begin, end - begin);
    }
    QString words(int begin, int end) const;
    QString typed(int begin, int end) const;
    bool startsSentence(int at) const;
    /// Whether "how many", "number of", "most" or "fewest" stands before this token.
    bool counts(int at) const;
    /// Whether just these tokens are a column's name, as it is spelled.
    bool namesColumn(int begin, int end) const;
    /// Whether this token alone is a unit of time, in the singular.
    bool namesGrain(int at) const;
    /// The tables that the question names outright.
    std::vector<int> namedTables() const;
    template <typename Test>
    bool any(const Test& test) const
    {
        return std::ranges::any_of(phrases, test);
    }
    /// The question as if it stopped before this token.
    Lattice upTo(int end) const;
    /// Of two phrases that say the same, the cheaper stays.
    void add(Phrase phrase);
};

} // namespace querent::planner
