#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr double conceptCost = 0.38;
constexpr double scaleCost = 0.3;
/// What each further meaning of a word costs over the one before.
constexpr double nextMeaningCost = 0.27;
/// For a word that is also part of a column's own name.
constexpr double alsoNameCost = 1.5;

Cue opposite(Cue cue)
{
    switch (cue) {
    case Cue::High: return Cue::Low;
    case Cue::Low: return Cue::High;
    case Cue::Greater: return Cue::Less;
    case Cue::Less: return Cue::Greater;
    default: return cue;
    }
}

/// Whether the word names a thing that several rows of the table can belong to.
bool namesGroupOfRows(const Schema& schema, const Lattice& lattice, int at, int table)
{
    return lattice.any([&](const Phrase& phrase) {
        if (phrase.begin != at || phrase.length() != 1 || !phrase.isTerm() || phrase.cost > 0.6)
            return false;
        const int own = tableOf(*phrase.term);
        if (phrase.is(Kind::Rows))
            return own >= 0 && own != table && schema.graph().leadsToOne(table, own);
        return own == table && schema.hasRole(*phrase.term, Role::Key)
               && !schema.columnIn(*phrase.term)->profile.unique;
    });
}

void addConcept(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Term term = *phrase.term;
    const QString words = lattice.words(phrase.begin, phrase.end);
    // In "order value", the order may span several rows, and must then be read as a word of its own.
    if (phrase.length() > 1 && namesGroupOfRows(schema, lattice, phrase.begin, tableOf(term)))
        return;
    if (!schema.isQuantity(term) && lattice.namesColumn(phrase.begin, phrase.end))
        phrase.cost += alsoNameCost;
    if (term.is(Kind::Arithmetic))
        phrase.term->label = vocabulary.cues.contains(words) ? Tr::tr("amount") : words;
    addAssumedName(schema, lattice, phrase);
    // In "tracks that never sold", the verb stands for the rows that record the units.
    const bool units = term.is(Kind::Column) && schema.unit(term).kind != Unit::Kind::Money
                       && schema.columnIn(term)->type == ValueType::Integer;
    if (vocabulary.isA("trading", words) && units && schema.catalog().tables.size() > 1)
        addName(
            schema, lattice,
            {.begin = phrase.begin, .end = phrase.end, .term = rowsOf(tableOf(term)), .cost = conceptCost});
}

/// Of a day's lowest and highest readings, "coldest" means the first and "hottest" the second.
bool isOtherExtreme(const Schema& schema, const Phrase& adjective)
{
    if (!adjective.term->is(Kind::Column))
        return false;
    const QStringList& name = schema.words(adjective.term->column);
    if (adjective.is({Cue::High, Cue::Greater}))
        return name.contains("minimum") || name.contains("min") || name.contains("low");
    return adjective.is({Cue::Low, Cue::Less}) && (name.contains("maximum") || name.contains("high"));
}

void addAdjective(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    // The "last" of "last name" is no superlative.
    if (lattice.any([&](const Phrase& name) {
            return name.is(Kind::Column) && name.cost < 0.45 && name.covers(phrase);
        }))
        phrase.cost += alsoNameCost;
    if (isOtherExtreme(schema, phrase))
        phrase.cost += 0.4;
    addAssumedName(schema, lattice, std::move(phrase));
}

void linkNouns(const Lexicon& lexicon, Lattice& lattice)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    for (const auto& [begin, end, meanings] : mentionsOf(lattice, vocabulary.concepts)) {
        double cost = conceptCost;
        for (const QStringList& columns : meanings) {
            const std::vector<Sense> senses = findSenses(lexicon, columns);
            for (const Sense& sense : senses)
                addConcept(lexicon.schema, lattice,
                           {.begin = begin, .end = end, .term = sense.term, .cost = cost + sense.cost});
            cost += senses.empty() ? 0 : nextMeaningCost;
        }
    }
    // A short form of several words, such as "dob".
    for (const auto& [begin, end, meanings] : mentionsOf(lattice, vocabulary.abbreviations)) {
        for (const Sense& sense :
             meanings.first().contains(' ') ? findSenses(lexicon, meanings) : std::vector<Sense>())
            addName(lexicon.schema, lattice,
                    {.begin = begin, .end = end, .term = sense.term, .cost = 0.1 + sense.cost});
    }
}

void linkAdjectives(const Lexicon& lexicon, Lattice& lattice)
{
    for (const auto& [begin, end, scales] : mentionsOf(lattice, Vocabulary::instance().scales)) {
        double cost = scaleCost;
        for (const Scale& scale : scales) {
            const std::vector<Sense> senses = findSenses(lexicon, scale.columns);
            for (const Sense& sense : senses) {
                const Cue cue = sense.reversed ? opposite(scale.cue) : scale.cue;
                if (cue != Cue::None || (!sense.reversed && lattice.word(begin - 1) == u"how"))
                    addAdjective(lexicon.schema, lattice,
                                 {.begin = begin,
                                  .end = end,
                                  .cues = cue,
                                  .term = sense.term,
                                  .cost = cost + sense.cost});
            }
            cost += senses.empty() ? 0 : nextMeaningCost;
        }
    }
}

bool showsEvidence(const Schema& schema, int table, const QStringList& evidence)
{
    return std::ranges::any_of(schema.columnsOf(table), [&](ColumnId id) {
        const QString name = ' ' + schema.words(id).join(' ') + ' ';
        const auto holds = [&](const QString& words) { return name.contains(' ' + words + ' '); };
        return std::ranges::any_of(evidence, holds) && !schema.isPlanned(columnTerm(id));
    });
}

/// "Transactions" or "people", for a table that is called something else.
void linkRowWords(const Schema& schema, Lattice& lattice)
{
    const double cost = schema.catalog().tables.size() == 1 ? 0.5 : 0.75;
    for (const auto& [begin, end, evidence] : mentionsOf(lattice, Vocabulary::instance().rowEvidence)) {
        if (evidence.contains("*")) {
            addName(schema, lattice, {.begin = begin, .end = end, .term = rowsOf(-1), .cost = 0.55});
            continue;
        }
        for (int table = 0; table < std::ssize(schema.sourceTables()); ++table) {
            if (showsEvidence(schema, table, evidence) && !namesGroupOfRows(schema, lattice, begin, table))
                addName(schema, lattice,
                        {.begin = begin,
                         .end = end,
                         .term = rowsOf(table),
                         .cost = cost + schema.standInCost(table)});
        }
    }
}

} // namespace

void linkConcepts(const Lexicon& lexicon, Lattice& lattice)
{
    linkNouns(lexicon, lattice);
    linkAdjectives(lexicon, lattice);
    linkRowWords(lexicon.schema, lattice);
}

} // namespace querent::planner
