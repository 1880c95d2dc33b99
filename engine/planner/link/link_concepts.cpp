#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/concept_fit.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr double conceptCost = 0.38;
constexpr double scaleCost = 0.3;
/// What each further meaning of a word costs over the one before.
constexpr double nextMeaningCost = 0.27;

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

bool isIncome(const QString& words)
{
    return Vocabulary::instance().isA("receiving", words);
}

/// An amount that is signed both ways, as on a bank statement, is neither the spending nor the income.
bool takesNetForOneSide(const Schema& schema, const Term& amount, const QString& words)
{
    return schema.isSignedAmount(amount)
           && (Vocabulary::instance().isA("spending", words) || isIncome(words));
}

Term oneSideOf(const Term& amount, bool incoming)
{
    const Term side =
        aggregate(Op::Sum, amount, {compare(incoming ? Op::Greater : Op::Less, amount, number(0))});
    return incoming ? side : arithmetic(Op::Multiply, side, number(-1));
}

void addConcept(const Schema& schema, Lattice& lattice, Phrase phrase)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Term term = *phrase.term;
    const QString words = lattice.words(phrase.begin, phrase.end);
    if (isRuledOut(schema, lattice, phrase))
        return;
    phrase.cost += doubtAbout(schema, lattice, phrase);
    if (takesNetForOneSide(schema, term, words)) {
        phrase.term = labelled(oneSideOf(term, isIncome(words)),
                               isIncome(words) ? Tr::tr("income") : Tr::tr("spending"));
    }
    if (term.is(Kind::Arithmetic))
        phrase.term->label = vocabulary.cues.contains(words) ? Tr::tr("amount") : words;
    addAssumedName(schema, lattice, phrase);
    // In "tracks that never sold", the verb stands for the rows that record the units.
    const bool units = term.is(Kind::Column) && schema.unit(term).kind != Unit::Kind::Money
                       && schema.columnIn(term)->type == ValueType::Integer;
    if (vocabulary.isA("trading", words) && units && schema.catalog().tables.size() > 1)
        addName(schema, lattice,
                {.begin = phrase.begin,
                 .end = phrase.end,
                 .term = rowsOf(tableOf(term)),
                 .cost = lattice.words(0, 2) == u"how many" ? phrase.cost : conceptCost});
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
    if (Vocabulary::instance().isA("typical", lattice.word(phrase.end - 1)) && phrase.term->is(Kind::Column))
        phrase.term->use = Term::Use::Typical;
    if (isOtherExtreme(schema, phrase))
        phrase.cost += 0.4;
    // "The biggest profession" has nothing to do with the size of families.
    if (const QStringList name =
            phrase.term->is(Kind::Column) ? schema.words(phrase.term->column) : QStringList();
        name.endsWith("size") && Vocabulary::instance().isA("gathering", name[0])
        && !lattice.words(0, lattice.size()).contains(name[0].left(4)))
        phrase.cost += 1;
    // What takes long is a time.
    const bool takes = std::ranges::any_of(lattice.tokens, [](const Token& token) {
        return dictionary::stem(token.word) == u"take" || token.word == u"lasted" || token.word == u"lasting";
    });
    if (takes && phrase.term->is(Kind::Column) && !schema.isDuration(*phrase.term)
        && lattice.isAnyOf(phrase.begin, {u"long", u"longer", u"longest"}))
        phrase.cost += alsoNameCost;
    if (lattice.word(phrase.begin - 1) == u"or" && phrase.is({Cue::Greater, Cue::Less}))
        lattice.add({.begin = phrase.begin - 1,
                     .end = phrase.end,
                     .cues = phrase.is(Cue::Greater) ? Cue::OrMore : Cue::OrLess,
                     .term = phrase.term,
                     .cost = phrase.cost});
    addAssumedName(schema, lattice, std::move(phrase));
}

/// In "the longest average wait" and "lightest in calories", the adjective only gives the direction.
void linkDirection(const Lexicon& lexicon, Lattice& lattice, int at, const Scale& scale)
{
    const Schema& schema = lexicon.schema;
    if (lattice.word(at + 1) == u"first" && lattice.word(at - 1) == u","
        && !scale.columns.first().startsWith('-') && !scale.columns.contains("age")
        && (scale.cue == Cue::High || scale.cue == Cue::Low) && !scale.columns.contains("@date"))
        lattice.add({.begin = at, .end = at + 1, .cues = scale.cue, .cost = 0.2});
    const int next = at + (lattice.isAnyOf(at + 1, {u"average", u"median", u"total", u"in"}) ? 2 : 1);
    const bool ofTime = scale.columns.contains("age") || scale.columns.contains("@date");
    const bool measureFollows = lattice.any([&](const Phrase& noun) {
        const bool follows =
            noun.begin == next || (noun.begin == next + 1 && next > at + 1 && lattice.word(at + 1) != u"in");
        // "The cheapest clicks" are not the fewest.
        const bool counts =
            noun.plural && noun.is(Kind::Column) && schema.columnIn(*noun.term)->type == ValueType::Integer
            && scale.columns.contains("price") && schema.unit(*noun.term).kind != Unit::Kind::Money
            && !Vocabulary::instance().concepts.contains(singular(lattice.word(noun.end - 1)));
        return follows && !counts && noun.is(Kind::Column) && schema.isMeasure(*noun.term) && noun.cost < 0.6;
    });
    // The slowest wait is the highest, and the slowest of anything else the lowest.
    const bool reversed = scale.columns.contains("-speed") && !lattice.any([&](const Phrase& noun) {
        return noun.begin >= next && noun.is(Kind::Column)
               && (schema.isDuration(*noun.term) || schema.isUnwelcome(*noun.term)
                   || schema.words(noun.term->column).contains("pace"));
    });
    // So it does in "the heaviest days by volume" and "the widest gap".
    const bool keyFollows =
        (lattice.word(at + 2) == u"by" && !scale.columns.contains("-speed")
         && findSenses(lexicon, scale.columns).empty())
        || lattice.any([&](const Phrase& gap) { return gap.begin == at + 1 && gap.is(Cue::Difference); });
    const Cue cue = reversed ? opposite(scale.cue) : scale.cue;
    if ((measureFollows || keyFollows) && !ofTime && (cue == Cue::High || cue == Cue::Low))
        lattice.add({.begin = at, .end = at + 1, .cues = cue, .cost = 0.2});
    else if (measureFollows && !ofTime && cue != Cue::None && lattice.word(next + 1) == u"than")
        lattice.add({.begin = at,
                     .end = at + 1,
                     .cues = {cue == Cue::Greater ? Cue::High : Cue::Low, Cue::Comparative},
                     .cost = 0.2});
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
            if (end == begin + 1)
                linkDirection(lexicon, lattice, begin, scale);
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

} // namespace

void linkConcepts(const Lexicon& lexicon, Lattice& lattice)
{
    linkNouns(lexicon, lattice);
    linkAdjectives(lexicon, lattice);
}

} // namespace querent::planner
