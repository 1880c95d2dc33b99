#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/schema/name_words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr std::size_t mostTables = 12;

/// The words of a column's name, up to any "per".
QStringList leadingWords(const Schema& schema, ColumnId id)
{
    const QStringList& words = schema.words(id);
    return words.mid(0, words.indexOf("per"));
}

/// The one column that has the word in its name.
std::optional<ColumnId> soleHolder(const Schema& schema, const QString& word)
{
    std::vector<ColumnId> holders;
    for (int table = 0; table < std::ssize(schema.sourceTables()); ++table) {
        for (const ColumnId id : schema.columnsOf(table)) {
            if (std::ranges::count(leadingWords(schema, id), singular(word), singular) > 0)
                holders.push_back(id);
        }
    }
    // Beside the mail per head, "mail" is the mail itself.
    if (holders.size() > 1)
        std::erase_if(holders, [&](ColumnId id) { return schema.words(id).contains("per"); });
    return holders.size() == 1 ? std::optional(holders[0]) : std::nullopt;
}

bool mayStandFor(const Schema& schema, ColumnId id, const QString& word)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    const Term column = columnTerm(id);
    const QStringList& name = schema.words(id);
    const QString one = singular(word);
    const bool namesThing =
        vocabulary.isA("thing", one) || vocabulary.isA("place", one) || dictionary::namesPeople(one);
    const bool changesMeaning = vocabulary.anyIsA("planned", name) || vocabulary.anyIsA("partial", name);
    if (name.size() < 2 || changesMeaning || namesThing || schema.isFlag(column) || schema.isDate(column)
        || schema.reference(id))
        return false;
    // Of a text, "stage" is the "stage reached" and "coupon" the "coupon code", but "product" is no "product
    // owner".
    return schema.isMeasure(column) || isParticiple(name.last()) || vocabulary.isA("describing", name.last());
}

/// In "unemployment over 12%", the word is short for its rate.
void linkRatesByPercentage(const Schema& schema, Lattice& lattice)
{
    if (schema.sourceTables().size() > 1 || !lattice.any([](const Phrase& bound) {
            return bound.is(Kind::Constant) && isPercentage(*bound.term);
        }))
        return;
    for (const ColumnId id : schema.columnsOf(0)) {
        QStringList name = schema.words(id);
        const bool isRate = name.removeIf([](const QString& word) {
            return word == u"rate" || word == u"share" || word == u"percent";
        }) == 1;
        for (int at = 0; isRate && name.size() == 1 && at < lattice.size(); ++at) {
            if (singular(lattice.word(at)) == name[0] && schema.isMeasure(columnTerm(id)))
                addAssumedName(schema, lattice,
                               {.begin = at, .end = at + 1, .term = columnTerm(id), .cost = 0.3});
        }
    }
}

} // namespace

void linkFragments(const Schema& schema, Lattice& lattice)
{
    linkRatesByPercentage(schema, lattice);

    const Vocabulary& vocabulary = Vocabulary::instance();
    for (int at = 0; at < lattice.size() && schema.sourceTables().size() <= mostTables; ++at) {
        const QString word = lattice.word(at);
        const bool linked = lattice.any([&](const Phrase& name) {
            return name.is(Kind::Column) && name.begin <= at && at < name.end
                   && (name.length() > 1 || (name.cost < 0.7 && name.note.isEmpty()));
        });
        if (linked || word.size() < 3 || word[0].isDigit() || vocabulary.isSmallWord(word)
            || vocabulary.cues.contains(word))
            continue;
        const std::optional<ColumnId> id = soleHolder(schema, word);
        if (id && !lattice.isAnyOf(at - 1, {u"that", u"who", u"which", u"to"})
            && mayStandFor(schema, *id, word)
            && (!vocabulary.grains.contains(singular(word)) || singular(word) != word))
            addAssumedName(schema, lattice,
                           {.begin = at,
                            .end = at + 1,
                            .term = columnTerm(*id),
                            .cost = schema.isMeasure(columnTerm(*id)) ? 0.7 : 0.55});
    }
}

} // namespace querent::planner
