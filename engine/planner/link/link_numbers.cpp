#include "engine/planner/link/link.h"

#include "engine/core/words.h"
#include "engine/planner/words/vocabulary.h"

#include <QRegularExpression>

#include <cmath>

namespace querent::planner {
namespace {

constexpr double numberCost = 0.1;

std::optional<QTime> clockIn(const QString& word)
{
    static const QRegularExpression clock(R"(^(\d\d?)(?::(\d\d))?(?::(\d\d))? ?([ap]m)?$)");
    if (word == u"noon" || word == u"midday")
        return QTime(12, 0);
    const QRegularExpressionMatch match = clock.match(word);
    if (match.lastCapturedIndex() < 2)
        return std::nullopt;
    int hour = match.captured(1).toInt();
    if (match.hasCaptured(4))
        hour = hour % 12 + (match.captured(4) == u"pm" ? 12 : 0);
    const QTime time(hour, match.captured(2).toInt(), match.captured(3).toInt());
    return time.isValid() ? std::optional(time) : std::nullopt;
}

QDateTime momentIn(const QString& word)
{
    return word.contains(':') && word.contains('-')
               ? QDateTime::fromString(word.toUpper().replace(' ', 'T') + 'Z', Qt::ISODate)
               : QDateTime();
}

/// Adds the number alone, and with each word after it that scales it.
void addAmount(Lattice& lattice, int begin, int end, const Term& amount)
{
    lattice.add({.begin = begin, .end = end, .term = amount, .cost = numberCost});
    const QString next = lattice.word(end);
    if (multiplier(next) > 1 && next != u"m") {
        Term scaled = number(*numberIn(amount) * multiplier(next));
        scaled.unit = amount.unit;
        addAmount(lattice, begin, end + 1, scaled);
    } else if (next == u"%" || next == u"percent") {
        // "The top 10%" is not the share of the top ten.
        if (lattice.isAnyOf(begin - 1, {u"top", u"bottom"}))
            std::erase_if(lattice.phrases, [end](const Phrase& share) { return share.begin == end; });
        lattice.add(
            {.begin = begin, .end = end + 1, .term = labelled(amount, {}, Unit{Unit::Kind::Percent})});
    }
}

void linkDigits(Lattice& lattice, int at)
{
    static const QRegularExpression amount(R"(^(-?)([$€£¥]?)([\d,]*\.?\d+)(k|m|bn|st|nd|rd|th)?$)");
    const QRegularExpressionMatch match = amount.match(lattice.word(at));
    if (!match.hasMatch())
        return;
    const QString digits = match.captured(1) + match.captured(3).remove(',');
    const QString suffix = match.captured(4);
    bool whole = false;
    const std::int64_t exact = digits.toLongLong(&whole);
    Term term = whole && suffix.isEmpty() ? constant(exact) : number(digits.toDouble() * multiplier(suffix));
    if (!suffix.isEmpty() && multiplier(suffix) == 1) {
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::Ordinal, .term = term, .cost = numberCost});
        return;
    }
    if (!match.captured(2).isEmpty())
        term.unit = Unit{Unit::Kind::Money};
    // A column of codes is searched for the digits as typed, with their leading zeros.
    term.label = lattice.tokens[at].raw;
    addAmount(lattice, at, at + 1, term);
}

void linkSingle(Lattice& lattice, int at)
{
    const bool ranked = lattice.word(at - 1).endsWith(u"st") || lattice.isAnyOf(at - 2, {u"most", u"least"});
    const bool describesNoun = !lattice.isAnyOf(at - 1, {u"is", u"are", u"was", u"were"})
                               && at + 1 < lattice.size()
                               && singular(lattice.word(at + 1)) == lattice.word(at + 1);
    const bool denied = lattice.isAnyOf(at - 3, {u"not", u"never", u"dont", u"doesnt", u"didnt"});
    const bool limited = lattice.isAnyOf(at - 2, {u"only", u"just"})
                         || (lattice.isAnyOf(at - 2, {u"have", u"has", u"had", u"with"}) && !denied);
    // "The biggest single deposit" is of one row, and "the single best day" only stresses.
    if (lattice.word(at - 1).endsWith(u"est"))
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::Only});
    else if (describesNoun)
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::Skip, .cost = 0.1});
    // "With a single order" and "single storey houses" have one.
    if (lattice.word(at - 1) == u"a" && limited)
        lattice.add({.begin = at - 1, .end = at + 1, .term = number(1), .cost = -0.3});
    else if (at > 0 && !lattice.isAnyOf(at - 1, {u"a", u"the", u"one"}) && !ranked)
        lattice.add({.begin = at, .end = at + 1, .term = number(1), .cost = 0.2});
}

/// "More than a", "over an hour", "only once", "twice the average".
void linkSmallAmount(Lattice& lattice, int at)
{
    static const QHash<QString, double> factors{{"twice", 2}, {"double", 2}, {"triple", 3}, {"half", 0.5}};
    const auto add = [&](const Term& term, double cost, const Cues& cues = {}) {
        lattice.add({.begin = at, .end = at + 1, .cues = cues, .term = term, .cost = cost});
    };
    const QString word = lattice.word(at);
    const bool bounded = lattice.isAnyOf(at - 1, {u"least", u"than"});
    const bool ofUnit = lattice.isAnyOf(at - 1, {u"over", u"under", u"within"})
                        && Vocabulary::instance().units.contains(lattice.word(at + 1));
    if ((bounded || ofUnit) && (word == u"a" || word == u"an"))
        add(number(1), lattice.word(at - 1) == u"least" || ofUnit ? 0 : 0.4);
    if (word == u"first" && lattice.isAnyOf(at + 1, {u"class", u"grade", u"floor", u"tier"}))
        add(number(1), 0, Cue::Ordinal);
    if (lattice.isAnyOf(at + 1, {u"figures", u"figure"})
        && lattice.isAnyOf(at, {u"five", u"six", u"seven"})) {
        lattice.add({.begin = at, .end = at + 1, .cues = Cue::AtLeast, .cost = -0.2});
        lattice.add({.begin = at + 1,
                     .end = at + 2,
                     .term = number(std::pow(10, *wholeNumberAt(lattice, at) - 1)),
                     .cost = -0.2});
    }
    // "The under 40s".
    if (word.size() == 3 && word.endsWith('s') && word[0].isDigit()
        && lattice.isAnyOf(at - 1, {u"over", u"under"}))
        add(number(word.chopped(1).toInt()), numberCost);
    if (word == u"once" || (word == u"twice" && lattice.word(at + 1) != u"the")) {
        const Term times = labelled(number(word == u"once" ? 1 : 2), "once");
        add(bounded ? times : compare(Op::Equal, aggregate(Op::Count, rowsOf(-1)), number(*numberIn(times))),
            bounded ? numberCost : 0.3);
    }
    if (lattice.isAnyOf(at - 1, {u"top", u"bottom"}) && lattice.isAnyOf(at, {u"quartile", u"decile"}))
        add(labelled(number(word == u"quartile" ? 25 : 10), {}, Unit{Unit::Kind::Percent}), numberCost);
    if (lattice.word(at - 1) == u"per" && word.size() > 2 && multiplier(word) > 1)
        add(number(multiplier(word)), numberCost);
    if (word == u"half" && lattice.isAnyOf(at + 1, {u"a", u"an"}))
        lattice.add({.begin = at, .end = at + 2, .term = number(0.5)});
    if (factors.contains(word))
        add(number(factors[word]), numberCost, Cue::Times);
}

} // namespace

std::optional<int> wholeNumberAt(const Lattice& lattice, int at)
{
    const QString word = lattice.word(at);
    bool digits = false;
    const int value = word.toInt(&digits);
    if (digits)
        return value;
    const NumberWord named = Vocabulary::instance().numbers.value(word, {.ordinal = true});
    return named.ordinal ? std::nullopt : std::optional(int(named.value));
}

void linkNumbers(Lattice& lattice)
{
    for (int at = 0; at < lattice.size(); ++at) {
        if (const std::optional<QTime> time = clockIn(lattice.word(at)))
            lattice.add({.begin = at, .end = at + 1, .term = constant(*time), .cost = numberCost});
        else if (const QDateTime moment = momentIn(lattice.word(at)); moment.isValid())
            lattice.add({.begin = at, .end = at + 1, .term = constant(moment), .cost = numberCost});
        else if (lattice.word(at) == u"single")
            linkSingle(lattice, at);
        else if (lattice.tokens[at].type == Token::Type::Number
                 || lattice.tokens[at].type == Token::Type::Quoted)
            linkDigits(lattice, at);
    }
    for (int at = 1; at < lattice.size(); ++at)
        linkSmallAmount(lattice, at);
    for (const Run& run : lattice.runs) {
        const auto word = Vocabulary::instance().numbers.find(run.words);
        if (word == Vocabulary::instance().numbers.end())
            continue;
        if (run.words == u"twice" && lattice.isAnyOf(run.end, {u"the", u"as", u"their"}))
            continue;
        if (word->ordinal)
            lattice.add({.begin = run.begin,
                         .end = run.end,
                         .cues = Cue::Ordinal,
                         .term = number(word->value),
                         .cost = numberCost});
        else
            addAmount(lattice, run.begin, run.end, number(word->value));
    }
}

} // namespace querent::planner
