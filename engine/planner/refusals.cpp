#include "engine/planner/refusals.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr qsizetype mostNamesListed = 14;
constexpr std::size_t mostValuesListed = 8;

QString someOf(QStringList names)
{
    if (names.size() > mostNamesListed)
        names = names.first(mostNamesListed - 1) << Tr::tr("%1 more").arg(names.size() - mostNamesListed + 1);
    return listInWords(names);
}

QString whatThereIs(const Schema& schema, int table = -1)
{
    const std::span<const Table> tables = schema.sourceTables();
    table = table < 0 ? table : schema.original(table);
    QStringList names;
    if (table < 0 && tables.size() != 1) {
        for (const Table& each : tables)
            names << each.name;
        return Tr::tr("This data has the tables %1.").arg(someOf(names));
    }
    for (const ColumnId id : schema.columnsOf(std::max(table, 0))) {
        if (!schema.partsOf(id))
            names << schema.column(id).name;
    }
    return Tr::tr("%1 has the columns %2.").arg(tables[std::max(table, 0)].name, someOf(names));
}

bool isAlsoName(const Lattice& lattice, const Phrase& cue)
{
    return std::ranges::any_of(lattice.phrases, [&](const Phrase& other) {
        return other.namesData() && other.cost < (cue.is(Cue::Forecast) ? 0.8 : 0.5)
               && other.begin <= cue.begin && other.end >= cue.end;
    });
}

/// A command stands first, and has an object: "drop the table", but not "drop in sales".
bool asksToWrite(const Lattice& lattice, const Phrase& cue)
{
    for (int at = cue.begin; !lattice.startsSentence(at); --at) {
        if (!lattice.isAnyOf(at - 1, {u"please", u"can", u"could", u"you", u"now", u"just", u"and", u"then",
                                      u"to", u"want", u"need", u"i", u"lets"}))
            return false;
    }
    const bool edit = std::ranges::any_of(lattice.phrases, [&](const Phrase& other) {
        return other.begin == cue.begin && other.is(Cue::WhatAbout);
    });
    const QString next = lattice.word(cue.end);
    const bool modifiesFigure = lattice.word(cue.begin) == u"email" && lattice.any([&](const Phrase& name) {
        return name.begin == cue.end && name.is(Kind::Column);
    });
    return !edit && !isAlsoName(lattice, cue)
           && !Vocabulary::instance().isA("silent", next == u"the" || next == u"a" ? QString() : next)
           && next != u"over" && next != u"between" && next != u"me" && !modifiesFigure;
}

bool asksAboutData(const Lattice& lattice, const Phrase& cue)
{
    for (int at = 0; at < lattice.size(); ++at) {
        const bool accounted = (at >= cue.begin && at < cue.end)
                               || std::ranges::any_of(lattice.phrases, [&](const Phrase& other) {
                                      return other.begin <= at && at < other.end
                                             && other.is({Cue::Skip, Cue::Stop, Cue::Show, Cue::Is, Cue::Have,
                                                          Cue::In, Cue::Of, Cue::Comma, Cue::About});
                                  });
        const bool table = std::ranges::any_of(lattice.phrases, [&](const Phrase& other) {
            return other.begin <= at && at < other.end && other.is(Kind::Rows) && other.cost < 0.3;
        });
        if (!accounted && !table)
            return false;
    }
    return true;
}

int firstTable(const Path& path)
{
    const auto found = std::ranges::find_if(path.phrases, &Phrase::namesData);
    return found == path.phrases.end() ? -1 : tableOf(*(*found)->term);
}

/// The category that a name which is nowhere in the data was most likely meant to be a value of.
std::optional<ColumnId> likelyColumn(const Schema& schema, const Path& path, std::size_t unknown)
{
    const auto isCategory = [&](const Term& term) {
        return schema.columnIn(term) && schema.columnIn(term)->indexed;
    };
    for (const std::size_t at : {unknown + 1, unknown - 1, unknown - 2}) {
        const Phrase* phrase = at < path.phrases.size() ? path.phrases[at] : nullptr;
        const bool adjoins =
            at != unknown - 2 || (phrase && path.phrases[unknown - 1]->is({Cue::Is, Cue::Of}));
        if (phrase && phrase->isTerm() && isCategory(*phrase->term) && adjoins)
            return phrase->term->column;
    }
    if (unknown == 0 || !path.phrases[unknown - 1]->is({Cue::In, Cue::From})
        || schema.catalog().tables.empty())
        return std::nullopt;
    // After "in" it is most likely a place.
    std::vector<ColumnId> categories;
    for (const int table : schema.graph().ancestors(std::max(0, firstTable(path))))
        categories = categories + schema.columnsOf(table);
    std::erase_if(categories, [&](ColumnId id) { return !isCategory(columnTerm(id)); });
    const auto place = std::ranges::find_if(
        categories, [&](ColumnId id) { return Vocabulary::instance().anyIsA("place", schema.words(id)); });
    return place != categories.end() ? std::optional(*place)
           : categories.size() == 1  ? std::optional(categories.front())
                                     : std::nullopt;
}

} // namespace

void screen(const Schema& schema, const Lattice& lattice, LinkedQuestion& question)
{
    const auto settle = [&](LinkedQuestion::Intent intent, const QString& reply) {
        question.intent = intent;
        question.reply = reply;
    };
    for (const Phrase& phrase : lattice.phrases) {
        if (phrase.is(Cue::About) && asksAboutData(lattice, phrase))
            return settle(LinkedQuestion::Intent::AboutData, whatThereIs(schema));
        if (phrase.is(Cue::Write) && asksToWrite(lattice, phrase))
            return settle(LinkedQuestion::Intent::Refused,
                          Tr::tr("Querent only reads data, and never changes it."));
        const bool properName =
            lattice.tokens[phrase.begin].capitalised() && !lattice.startsSentence(phrase.begin);
        if (phrase.is(Cue::Forecast) && !properName && !isAlsoName(lattice, phrase))
            return settle(
                LinkedQuestion::Intent::Refused,
                Tr::tr("Querent reports what the data holds. It makes no forecasts and gives no advice."));
    }
}

Declined declineUnknownWords(const Schema& schema, const Lattice& lattice, const Path& path)
{
    Declined declined;
    std::optional<ColumnId> column;
    QStringList quoted;
    for (std::size_t at = 0; at < path.phrases.size(); ++at) {
        const std::size_t first = at;
        if (!path.phrases[at]->is(Cue::Unknown))
            continue;
        while (at + 1 < path.phrases.size() && path.phrases[at + 1]->is(Cue::Unknown))
            ++at;
        declined.unknownWords << lattice.typed(path.phrases[first]->begin, path.phrases[at]->end);
        quoted << Tr::tr("“%1”").arg(declined.unknownWords.last());
        const bool namesValue = lattice.tokens[path.phrases[first]->begin].capitalised()
                                || lattice.tokens[path.phrases[first]->begin].type == Token::Type::Quoted;
        column = namesValue || (first > 0 && path.phrases[first - 1]->is({Cue::In, Cue::Is}))
                     ? likelyColumn(schema, path, first)
                     : std::nullopt;
    }
    if (firstTable(path) < 0 && (declined.unknownWords.join(' ').count(' ') > 1)) {
        declined.message = Tr::tr("That does not seem to be about this data.") + ' ' + whatThereIs(schema);
    } else if (column && quoted.size() == 1) {
        declined.message = Tr::tr("%1 is not in this data. Values of %2 include %3.")
                               .arg(quoted.first(), schema.column(*column).name,
                                    listInWords(schema.catalog().values.examples(*column, mostValuesListed)));
    } else {
        declined.message = Tr::tr("Nothing in this data matches %1.").arg(someOf(quoted)) + ' '
                           + whatThereIs(schema, firstTable(path));
    }
    return declined;
}

Declined declineUnreadable(const Schema& schema, const Lattice& lattice, const Path& path)
{
    QStringList understood;
    for (const Phrase* phrase : path.phrases) {
        if (phrase->is(Cue::Unsupported))
            return {
                Tr::tr(
                    "Querent cannot work out “%1” as it is used here. Ask in another way, or write the SQL.")
                    .arg(lattice.typed(phrase->begin, phrase->end))};
        if (phrase->namesData())
            understood << Tr::tr("“%1”").arg(lattice.typed(phrase->begin, phrase->end));
    }
    if (understood.isEmpty())
        return {Tr::tr("The question does not name anything in this data.") + ' ' + whatThereIs(schema)};
    return {Tr::tr("Querent found %1 in the data, but not what to do with them. Try asking for one figure, "
                   "with what to group or filter it by.")
                .arg(someOf(understood))};
}

} // namespace querent::planner
