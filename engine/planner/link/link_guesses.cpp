#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/row_nouns.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/thesaurus.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

/// Guesses at one word that the source does not have.
class Guesser {
public:
    Guesser(const Schema& schema, Lattice& lattice, int at)
        : m_schema(schema), m_lattice(lattice), m_at(at), m_word(singular(lattice.word(at)))
    {
    }

    void guess()
    {
        const Token& token = m_lattice.tokens[m_at];
        if (token.type != Token::Type::Word || guessKnownRows())
            return;
        if (m_word == u"new" && datesRows())
            return setAside();
        // The bound says who the "children under 12" are.
        if (isA("aged") && isPlural() && m_lattice.isAnyOf(m_at + 1, {u"under", u"over", u"aged", u"below"})
            && m_schema.sourceTables().size() == 1)
            return addRows(0, Guess::KnownRows);
        // A proper name is a value that the data lacks.
        if ((token.capitalised() && !m_lattice.startsSentence(m_at) && !isTitle())
            || !dictionary::isNoun(m_word) || isA("unwelcome") || isA("partial") || isA("planned")
            || isA("aged") || isA("subgroup"))
            return;
        // "Rifles", beside an item called "Rifle, 5.56 mm", are only some rows.
        if (isPlural() && namesSomeValues())
            return;
        if (isA("generic") && !m_lattice.isAnyOf(m_at - 1, {u"different", u"distinct", u"unique"})
            && m_schema.sourceTables().size() == 1 && !m_schema.holdsTotals(0))
            addRows(0, Guess::AnyRows);
        else if (standsForRows(m_schema, m_lattice, m_at))
            addRows(0, Guess::Rows);
        else if (scopesAverage())
            setAside();
        else if (m_schema.sourceTables().size() == 1 && (isPlural() || isOneRow())
                 && m_lattice.any(std::mem_fn(&Phrase::namesData)))
            addRows(0, isRowNoun(m_word) && describesRows() ? Guess::LooseRows : Guess::Unsure);
        else
            guessPartOfName();
    }

private:
    bool isA(const char* wordClass) const { return Vocabulary::instance().isA(wordClass, m_word); }
    bool isPlural() const { return m_word != m_lattice.word(m_at); }
    /// "Players over 30" and "the wages of players" are about these rows. "Players by year" may not be.
    bool describesRows() const
    {
        return m_lattice.any([&](const Phrase& name) {
            return name.isTerm() && name.namesData() && name.cost < 0.6
                   && (name.isCondition() || m_schema.isFlag(*name.term) || m_schema.isMeasure(*name.term));
        });
    }

    bool namesSomeValues() const
    {
        return std::ranges::any_of(m_schema.catalog().values.findStarting(m_word, 20),
                                   [&](const ValueMatch& match) {
                                       return splitName(match.value).value(0) == m_word && !isRowNoun(m_word);
                                   });
    }

    /// "CEOs" is no proper name.
    bool isTitle() const { return typed().left(m_word.size()).isUpper() && dictionary::namesPeople(m_word); }

    /// "The oldest player", "per run", "than the average plan".
    bool isOneRow() const
    {
        const bool picked = m_lattice.any([&](const Phrase& word) {
            return word.end == m_at && word.is({Cue::High, Cue::Low}) && word.term;
        });
        const bool modifies = m_lattice.any(
            [&](const Phrase& name) { return name.begin == m_at + 1 && name.is(Kind::Column); });
        return !modifies && isRowNoun(m_word)
               && (picked || m_lattice.words(m_at - 3, m_at) == u"than the average"
                   || m_lattice.word(m_at + 1) == u"count");
    }

    QString typed() const { return m_lattice.typed(m_at, m_at + 1); }

    void addRows(int table, Guess guess)
    {
        addName(m_schema, m_lattice,
                {.begin = m_at,
                 .end = m_at + 1,
                 .term = rowsOf(table),
                 .cost = 0.3,
                 .note = Tr::tr("“%1” was read as %2.").arg(typed(), describeRows(m_schema, table)),
                 .guess = guess});
    }

    void setAside()
    {
        m_lattice.add({.begin = m_at,
                       .end = m_at + 1,
                       .cues = Cue::Skip,
                       .cost = 0.3,
                       .note = Tr::tr("“%1” was set aside, as it names nothing in the data.").arg(typed()),
                       .guess = Guess::Scope});
    }

    bool guessKnownRows()
    {
        const QStringList evidence = Thesaurus::instance().rowEvidence.value(m_word);
        bool found = false;
        for (int table = 0; !evidence.isEmpty() && table < std::ssize(m_schema.sourceTables()); ++table) {
            if (showsEvidence(m_schema, table, evidence)) {
                addRows(table, Guess::KnownRows);
                found = true;
            }
        }
        return found;
    }

    /// "New listings by month" are simply the listings, by their own date.
    bool datesRows() const
    {
        return m_lattice.any([&](const Phrase& rows) {
            return rows.begin == m_at + 1 && rows.plural && rows.isTerm()
                   && (rows.is(Kind::Rows) || m_schema.isDate(*rows.term));
        }) && m_lattice.any([](const Phrase& time) { return time.term && time.term->is(Kind::TimePart); });
    }

    /// "Job title" may be the title and "pension contributions" the pension, though "spouse age" is not the
    /// age.
    void guessPartOfName()
    {
        for (Phrase name : Phrases(m_lattice.phrases)) {
            const bool leads = name.begin == m_at + 1;
            if (!name.is(Kind::Column) || name.verbal || name.cost > 0.7 || (!leads && name.end != m_at)
                || Vocabulary::instance().cues.contains(m_lattice.words(name.begin, name.end)))
                continue;
            name.guess = Guess::Unsure;
            addAssumedName(m_schema, m_lattice, widened(name, leads ? 1 : 0, leads ? 0 : 1, 0.1));
        }
    }

    /// "Above the fleet average" is that of all the rows, unlike "above the industry average".
    bool scopesAverage() const
    {
        const int next = m_at + (m_lattice.word(m_at + 1) == u"'s" ? 2 : 1);
        return m_lattice.isAnyOf(m_at - 1, {u"the", u"our"}) && !isA("outside")
               && m_lattice.isAnyOf(m_at - 2, {u"than", u"above", u"below", u"over", u"under"})
               && m_lattice.isAnyOf(next, {u"average", u"overall"});
    }

    const Schema& m_schema;
    Lattice& m_lattice;
    int m_at;
    /// In the singular.
    QString m_word;
};

} // namespace

void linkGuesses(const Schema& schema, Lattice& lattice, const std::vector<int>& unknown)
{
    for (const int at : unknown)
        Guesser(schema, lattice, at).guess();
}

} // namespace querent::planner
