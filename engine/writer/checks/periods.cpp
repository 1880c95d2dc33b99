#include "engine/planner/schema/schema.h"
#include "engine/writer/checks/checks.h"

#include <QLocale>
#include <QRegularExpression>

namespace querent::writer {
namespace {

/// The days that a literal such as '2024', '2024-03%' or '2024-03-15 08:00' covers.
std::optional<std::pair<QDate, QDate>> daysOf(const SqlToken& token)
{
    static const QRegularExpression iso(R"(^(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?).*)?)?[-%_]*$)");
    const QRegularExpressionMatch match = iso.match(token.content);
    const int parts = match.lastCapturedIndex();
    if (parts < 1 || token.isName())
        return std::nullopt;
    const QDate first(match.captured(1).toInt(), parts > 1 ? match.captured(2).toInt() : 1,
                      parts > 2 ? match.captured(3).toInt() : 1);
    return std::pair(first, parts == 3 ? first : first.addMonths(parts == 2 ? 1 : 12).addDays(-1));
}

bool spellsNumber(const Evidence& evidence, int number)
{
    return std::ranges::any_of(evidence.words, [&](const SqlToken& word) {
        return !word.isName() && word.content.toInt() == number;
    });
}

/// year(x) = 2024 AND month(x) = 3.
bool spellsParts(const Evidence& evidence, QDate day, bool wholeMonths)
{
    const bool month =
        spellsNumber(evidence, day.month())
        || (evidence.uses({u"quarter"}) && spellsNumber(evidence, (day.month() + 2) / 3))
        || std::ranges::any_of(evidence.words, [&](const SqlToken& word) {
               const QString text = word.content.toLower();
               return word.kind == SqlToken::Kind::Text
                      && (text.startsWith(QLocale::c().monthName(day.month()).left(3).toLower())
                          || text.contains(QString("q%1").arg((day.month() + 2) / 3)));
           });
    return spellsNumber(evidence, day.year()) && month && (wholeMonths || spellsNumber(evidence, day.day()));
}

} // namespace

bool coversPeriod(const Evidence& evidence, const Mention& mention, const planner::Term& period)
{
    const QDate first = toDate(period.values[0]);
    const QDate last = toDate(period.values[1]);
    const bool computed =
        evidence.uses({u"interval", u"current_date", u"now", u"today", u"date_trunc", u"make_date"})
        || std::ranges::any_of(evidence.words, [](const SqlToken& word) {
               return word.raw == u"'now'" || word.raw.startsWith(u"'+") || word.raw.startsWith(u"'-");
           });
    const bool wholeMonths = first.day() == 1 && last.addDays(1).day() == 1;
    bool anyDate = false;
    bool starts = spellsParts(evidence, first, wholeMonths);
    bool ends =
        spellsParts(evidence, last, wholeMonths) || last >= evidence.grounds.search.schema().lastDay();
    bool touchesEnd = spellsParts(evidence, last, wholeMonths);
    for (const SqlToken& word : evidence.words) {
        if (const auto days = daysOf(word)) {
            anyDate = true;
            starts |= days->first == first || days->second.addDays(1) == first;
            touchesEnd |= days->second == last || days->first == last.addDays(1);
        } else if (word.content.contains(QString::number(first.year())) && word.kind != SqlToken::Kind::Number
                   && (word.kind == SqlToken::Kind::Text || evidence.namesEcho(word.content))) {
            // Dates stored in a form of their own, or a column for the year.
            return true;
        }
    }
    // What "last month" or a date without a year means is a matter of opinion.
    if (mention.assumed)
        return anyDate || computed || evidence.uses({u"max", u"month", u"strftime", u"limit"});
    const planner::Cues openEnded{Cue::Before, Cue::After, Cue::Since,   Cue::Until,  Cue::Greater,
                                  Cue::Less,   Cue::Than,  Cue::AtLeast, Cue::AtMost, Cue::Between,
                                  Cue::From,   Cue::To,    Cue::By};
    const Mentions& mentions = evidence.mentions;
    const bool oneEndIsEnough = computed || mentions.beside(mention, -1).is(openEnded)
                                || mentions.beside(mention, -2).is(openEnded)
                                || mentions.beside(mention, 1).is({Cue::OrMore, Cue::OrLess})
                                || std::ranges::count_if(mentions.all, [](const Mention& each) {
                                       return each.is(planner::Kind::Within);
                                   }) > 1;
    return oneEndIsEnough ? starts || touchesEnd : starts && (ends || touchesEnd);
}

} // namespace querent::writer
