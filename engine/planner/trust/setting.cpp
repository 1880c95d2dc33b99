#include "engine/planner/trust/setting.h"

#include "engine/core/words.h"
#include "engine/planner/link/row_nouns.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/trust/word_classes.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

class Surveyor {
public:
    Surveyor(const Schema& schema, const Lattice& lattice, const Reading& reading)
        : m_schema(schema), m_lattice(lattice), m_reading(reading)
    {
        for (const int table : tablesOf(combine(Kind::And, reading.plan.allTerms()))) {
            for (const ColumnId id : schema.columnsOf(table)) {
                if (!contains(reading.columnsUsed, id))
                    m_unused.push_back(columnTerm(id));
            }
        }
    }

    QStringList survey()
    {
        for (const Phrase* phrase : m_reading.path.phrases) {
            noteNamesakes(*phrase);
            if (phrase->guess == Guess::Rows || phrase->guess == Guess::LooseRows
                || phrase->guess == Guess::AnyRows)
                noteGuessedRows(*phrase);

            if (phrase->term && tableOf(*phrase->term) >= 0 && !phrase->isExact())
                noteLooseWord(*phrase);
        }
        for (const Term& figure : aggregatesIn(m_reading.plan.outputs + m_reading.plan.groupFilters)) {
            if (figure.op == Op::Count && figure.args[0].is(Kind::Rows))
                noteCountedTable(tableOf(figure));
        }
        return m_clues;
    }

private:
    template <typename Test>
    bool anyUnused(const Test& test) const
    {
        return std::ranges::any_of(m_unused, test);
    }

    /// A word that was not taken for a column by its name, and that an unused column has in its name.
    void noteNamesakes(const Phrase& phrase)
    {
        constexpr int sharedLetters = 5;
        const QString word = singular(m_lattice.word(phrase.end - 1));
        if (word.size() < 3 || Vocabulary::instance().isSmallWord(word) || phrase.length() > 1
            || (phrase.is(Kind::Column) && m_schema.words(phrase.term->column).contains(word)))
            return;
        for (const Term& other : m_unused) {
            const auto isLike = [&](const QString& own) {
                return own.left(sharedLetters) == word.left(sharedLetters);
            };
            if (std::ranges::any_of(m_schema.words(other.column), isLike))
                m_clues << QString("namesake:%1/%2")
                               .arg(phrase.term ? classOf(m_schema, phrase) : "cue",
                                    classOf(m_schema, {.term = other}));
        }
    }

    /// Everyday words differ in how surely they lead to a column, and are less sure the more it has rivals.
    void noteLooseWord(const Phrase& phrase)
    {
        const Vocabulary& vocabulary = Vocabulary::instance();
        const QString words = m_lattice.words(phrase.begin, phrase.end);
        if (vocabulary.concepts.contains(words) || vocabulary.concepts.contains(singular(words))
            || vocabulary.scales.contains(words))
            m_clues << "everyday:" + words;
        if (!phrase.term->is(Kind::Column) || phrase.note.isEmpty())
            return;
        const Term& column = *phrase.term;
        if (m_schema.words(column.column).size() > 1)
            m_clues << "assumed by a part:" + classOf(m_schema, phrase);
        if (m_schema.unit(column).kind == Unit::Kind::Money
            && anyUnused([&](const Term& other) { return m_schema.unit(other).kind == Unit::Kind::Money; }))
            m_clues << "sign:assumed among amounts";
        if (m_schema.isDuration(column)
            && anyUnused([&](const Term& other) { return m_schema.isDuration(other); }))
            m_clues << "sign:assumed among times";
    }

    /// What the plan does with rows that were only guessed.
    QString useOfRows(const Phrase& noun) const
    {
        const Plan& plan = m_reading.plan;
        if (plan.draft.ranking && plan.draft.ranking->subject == noun.term)
            return "ranked";
        if (contains(plan.draft.groups, *noun.term))
            return "grouped";
        const Terms figures = aggregatesIn(plan.outputs + plan.groupFilters);
        if (std::ranges::none_of(figures, [](const Term& figure) { return figure.op == Op::Count; }))
            return plan.isSummary() ? "idle" : "listed";
        const bool narrowed = !plan.draft.conditions.empty() || !figures.front().where.empty();
        return narrowed && !std::ranges::all_of(plan.draft.conditions + figures.front().where, isPeriod)
                   ? "counted where"
                   : "counted";
    }

    /// A noun that the source lacks may be its rows, some of them, or something else altogether.
    void noteGuessedRows(const Phrase& noun)
    {
        const QString word = singular(m_lattice.word(noun.begin));
        const QString clue = "sign:guessed rows ";
        m_clues << clue + useOfRows(noun) << clue + (isRowNoun(word) ? "of a known kind" : "of a new kind")
                << clue + (hasRowName(m_schema) ? "beside a name" : "with no name");
        if (dictionary::namesPeople(word))
            m_clues << clue + (m_schema.holdsEvents(0) ? "as people among events" : "as people");
        if (m_schema.holdsTotals(0))
            m_clues << clue + "among totals";
        if (m_lattice.any([&](const Phrase& other) {
                return other.is(Kind::Rows) && other.namesData() && other.guess == Guess::None
                       && other.cost < 0.7;
            }))
            m_clues << clue + "beside others";
    }

    void noteCountedTable(int table)
    {
        const Path& path = m_reading.path;
        const bool named = std::ranges::any_of(path.phrases, [&](const Phrase* rows) {
            return rows->is(Kind::Rows) && rows->plural
                   && m_schema.words(table).endsWith(singular(m_lattice.word(rows->end - 1)));
        });
        const QString count = QString("sign:%1 count of %2 rows")
                                  .arg(path.takes(Cue::Count) || path.takes(Cue::Share) ? "asked" : "unasked",
                                       named ? "named" : "unnamed");
        const auto counts = std::ranges::count_if(m_unused, [&](const Term& other) {
            return m_schema.isCount(other) && toNumber(m_schema.columnIn(other)->profile.max) > 50;
        });
        const bool identified = std::ranges::any_of(m_schema.columnsOf(table), [&](ColumnId id) {
            return m_schema.tableOfThing(columnTerm(id)) == table && !m_schema.isDate(columnTerm(id));
        });
        m_clues << count;
        if (counts > 0)
            m_clues << count + (counts > 1 ? " beside counts" : " beside a count");
        if (!identified && m_schema.dateFor(table))
            m_clues << count + (counts > 0 ? " of periods with counts" : " of periods");
        if (path.takes(Cue::Trades) && anyUnused([&](const Term& other) { return m_schema.isCount(other); }))
            m_clues << "sign:rows counted for units";
    }

    const Schema& m_schema;
    const Lattice& m_lattice;
    const Reading& m_reading;
    /// The other columns of the tables that the plan reads.
    Terms m_unused;
    QStringList m_clues;
};

} // namespace

QStringList settingOf(const Schema& schema, const Lattice& lattice, const Reading& reading)
{
    return Surveyor(schema, lattice, reading).survey();
}

} // namespace querent::planner
