#include "engine/planner/link/link.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/written_date.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {
namespace {

constexpr double cueCost = 0.08;

/// A file with no dates may still have a column for the month, the weekday or the hour. One with dates
/// may have the days' names, or the local hour.
void linkGrainColumn(const Schema& schema, Lattice& lattice, const Phrase& grain)
{
    static const QHash<TimeGrain, QStringList> names{
        {TimeGrain::MonthOfYear, {"month"}},
        {TimeGrain::DayOfWeek, {"weekday", "dow", "wday", "day of week"}},
        {TimeGrain::HourOfDay, {"hour"}}};
    const auto isCalendarDate = [&](ColumnId id) { return !schema.isYear(columnTerm(id)); };
    if (schema.sourceTables().size() != 1 || !grain.cues.empty())
        return;
    const bool dated = std::ranges::any_of(schema.dates(0), isCalendarDate);
    for (const ColumnId id : schema.columnsOf(0)) {
        const bool namesDays = grain.term->grain == TimeGrain::DayOfWeek && namesWeekdays(schema.column(id));
        const bool isNamedSo = names.value(*grain.term->grain).contains(schema.words(id).join(' '));
        const bool ofMainDate =
            isNamedSo || schema.dates(0).size() <= 1 || schema.words(id) == QStringList{"day"};
        if (((namesDays && ofMainDate)
             || (isNamedSo && (!dated || grain.term->grain == TimeGrain::HourOfDay)))
            && schema.isDimension(columnTerm(id)))
            addName(schema, lattice,
                    {.begin = grain.begin, .end = grain.end, .term = columnTerm(id), .cost = 0.05});
    }
}

bool isRanked(const Lattice& lattice, int at)
{
    return lattice.word(at - 1).endsWith(u"st") || lattice.isAnyOf(at - 1, {u"top", u"peak", u"which"})
           || lattice.isAnyOf(at - 2, {u"most", u"least", u"top", u"best", u"highest", u"lowest"});
}

void linkGrains(const Lexicon& lexicon, Lattice& lattice)
{
    const int fiscalStart = lexicon.schema.catalog().glossary.fiscalYearStartMonth;
    for (const auto& [begin, end, word] : mentionsOf(lattice, Vocabulary::instance().grains)) {
        // "The wettest month of each year" picks one in each.
        if (lattice.word(end - 2) == u"each" && word.cue == Cue::None && isRanked(lattice, begin))
            continue;
        Phrase phrase{.begin = begin,
                      .end = end,
                      .cues = word.cue,
                      .term = timePart(word.grain),
                      .cost = lexicon.schema.lastDay().isValid() || word.grain == TimeGrain::HourOfDay ? 0.22
                                                                                                       : 1};
        phrase.plural = lattice.word(begin).endsWith('s');
        linkGrainColumn(lexicon.schema, lattice, phrase);
        if (word.fiscal && fiscalStart > 1) {
            phrase.term->values = {std::int64_t(13 - fiscalStart)};
            phrase.term->label = Tr::tr("fiscal year");
            phrase.note = Tr::tr("A fiscal year is named for the calendar year in which it ends.");
        } else if (word.fiscal) {
            phrase.note = Tr::tr("The glossary sets no fiscal year, so it is the calendar year.");
        }
        lattice.add(phrase);
    }
}

/// The word after "containing" or "starts with" is text to look for, whatever else it may be.
void linkSearchText(Lattice& lattice)
{
    for (const Phrase& phrase : Phrases(lattice.phrases)) {
        if (!phrase.is({Cue::Contains, Cue::StartsWith, Cue::EndsWith}) || phrase.end == lattice.size())
            continue;
        const Token& next = lattice.tokens[phrase.end];
        const bool plainCue =
            Vocabulary::instance().cues.contains(next.word)
            && (phrase.is({Cue::Have, Cue::Skip}) || lattice.isAnyOf(phrase.end, {u"the", u"by", u"per"}));
        if (next.type == Token::Type::Word && !plainCue && writtenDatesAt(lattice, phrase.end).empty())
            lattice.add({.begin = phrase.end,
                         .end = phrase.end + 1,
                         .term = constant(next.raw),
                         .cost = phrase.is(Cue::Have) ? 0.6 : 0.1});
    }
    for (int at = 0; at < lattice.size(); ++at) {
        const bool inName =
            lattice.word(at + 1) == u"in" && lattice.isAnyOf(at + 2, {u"the", u"their", u"its"})
            && lattice.isAnyOf(at + 3, {u"name", u"names", u"title", u"titles", u"description"});
        if (lattice.tokens[at].type == Token::Type::Quoted
            || (inName && !Vocabulary::instance().cues.contains(lattice.word(at))))
            lattice.add({.begin = at, .end = at + 1, .term = constant(lattice.tokens[at].raw), .cost = 0.6});
    }
}

} // namespace

void linkCues(const Lexicon& lexicon, Lattice& lattice)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    for (const Run& run : lattice.runs) {
        Phrase phrase{.begin = run.begin, .end = run.end, .cost = cueCost};
        for (const Cue cue : vocabulary.cues.value(run.words))
            phrase.cues.add(cue);
        if (!phrase.cues.empty())
            lattice.add(phrase);
    }
    // A breakdown by nothing else is one of its own subject.
    const bool grouped = std::ranges::any_of(lattice.tokens, [](const Token& token) {
        return QStringList{"by", "per", "each", "across"}.contains(token.word);
    });
    for (Phrase& phrase : lattice.phrases) {
        if (!grouped && lattice.words(phrase.begin, phrase.end) == u"breakdown")
            phrase.cues = Cue::Distribution;
    }
    for (const auto& [begin, end, type] : mentionsOf(lattice, vocabulary.charts)) {
        // "The bar" and "bar takings" are a place.
        if (end == begin + 1 && type == ChartType::Bar
            && (lattice.word(begin - 1) == u"the" || vocabulary.concepts.contains(lattice.word(end))))
            continue;
        lattice.add({.begin = begin,
                     .end = end,
                     .cues = Cue::Chart,
                     .term = number(int(type)),
                     .cost = end - begin > 1 ? 0 : 0.4});
    }
    for (const auto& [begin, end, unit] : mentionsOf(lattice, vocabulary.units)) {
        lattice.add({.begin = begin,
                     .end = end,
                     .cues = Cue::Unit,
                     .term = labelled(constant(unit.size), unit.kind),
                     .cost = 0.3});
    }
    linkGrains(lexicon, lattice);
    linkSearchText(lattice);
}

} // namespace querent::planner
