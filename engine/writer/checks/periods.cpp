#include "engine/planner/schema/schema.h"
#include "engine/writer/checks/checks.h"

#include <QLocale>
#include <QRegularExpression>

namespace querent::writer {
namespace {

/// The days that a literal such as '2024', '2024-03%' or '2024-03-15 08:00' covers.
std::optional<std::pair<QDate, QDate>> daysOf(const QString& literal)
{
    static const QRegularExpression iso(R"(^(\d{4})(?:[-/](\d\d?)(?:[-/](\d\d?).*)?)?[-%_]*$)");
    const QRegularExpressionMatch match = iso.match(literal);
    const int parts = match.lastCapturedIndex();
    if (parts < 1)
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

/// `= '2023'` picks that year, while `> '2023'` starts the next.
bool isMatchedExactly(const Evidence& evidence, const QString& literal)
{
    return std::ranges::any_of(evidence.conditions, [&](const Condition& condition) {
        return condition.op <= Condition::Op::Like && toText(condition.values[0]) == literal;
    });
}

} // namespace

bool misplacesBound(const Evidence& evidence, const Mention& period)
{
    using Op = Condition::Op;
    const Mention& side = evidence.mentions.beside(period, -1);
    if (!side.is({Cue::Before, Cue::After, Cue::Since, Cue::Until}))
        return false;
    const QDate first = toDate(period.meanings[0].values[0]);
    const QDate next = toDate(period.meanings[0].values[1]).addDays(1);
    bool tested = false;
    for (const Condition& condition : evidence.conditions) {
        const auto days = daysOf(toText(condition.values[0]));
        if (!days || days->first > next || days->second.addDays(1) < first)
            continue;
        tested = true;
        // The first day on the later side of the test.
        const QDate cut =
            condition.op == Op::Greater || condition.op == Op::AtMost ? days->second.addDays(1) : days->first;
        const bool later = condition.op == Op::Greater || condition.op == Op::AtLeast;
        const bool inPlace =
            (cut == first && !side.is(Cue::After)) || (cut == next && side.is({Cue::After, Cue::Until}));
        if (condition.op > Op::Like && inPlace && later == side.is({Cue::After, Cue::Since}))
            return false;
    }
    return tested;
}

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
    bool inside = false;
    bool starts = spellsParts(evidence, first, wholeMonths);
    bool ends =
        spellsParts(evidence, last, wholeMonths) || last >= evidence.grounds.search.schema().lastDay();
    bool touchesEnd = spellsParts(evidence, last, wholeMonths);
    for (const SqlToken& word : evidence.words) {
        if (const auto days = word.isName() ? std::nullopt : daysOf(word.content)) {
            const bool bound = !isMatchedExactly(evidence, word.content);
            anyDate = true;
            inside |= days->first >= first.addDays(bound ? -1 : 0) && days->first <= last;
            starts |= days->first == first || (bound && days->second.addDays(1) == first);
            touchesEnd |= days->second == last || (bound && days->first == last.addDays(1));
        } else if (word.content.contains(QString::number(first.year())) && word.kind != SqlToken::Kind::Number
                   && (word.kind == SqlToken::Kind::Text || evidence.namesEcho(word.content))) {
            // Dates stored in a form of their own, or a column for the year.
            return true;
        }
    }
    // Where "last month" starts is a matter of opinion, but a date that is spelled out must fall in it.
    if (mention.assumed && (inside || computed || evidence.uses({u"max"})))
        return true;
    if (mention.assumed && !anyDate)
        return evidence.uses({u"month", u"strftime", u"limit"});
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
