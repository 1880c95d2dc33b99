#include "engine/planner/link/link.h"

#include "engine/planner/words/vocabulary.h"

#include <QRegularExpression>

namespace querent::planner {
namespace {

constexpr double numberCost = 0.1;

double multiplier(const QString& word)
{
    static const QHash<QString, double> sizes{{"hundred", 1e2}, {"k", 1e3},        {"thousand", 1e3},
                                              {"m", 1e6},       {"million", 1e6},  {"bn", 1e9},
                                              {"billion", 1e9}, {"trillion", 1e12}};
    return sizes.value(word, 1);
}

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
        else if (lattice.tokens[at].type == Token::Type::Number
                 || lattice.tokens[at].type == Token::Type::Quoted)
            linkDigits(lattice, at);
    }
    for (int at = 1; at < lattice.size(); ++at) {
        const bool bounded = lattice.word(at - 1) == u"least" || lattice.word(at - 1) == u"than";
        if (bounded && (lattice.word(at) == u"a" || lattice.word(at) == u"an"))
            lattice.add({.begin = at,
                         .end = at + 1,
                         .term = number(1),
                         .cost = lattice.word(at - 1) == u"least" ? 0 : 0.4});
        if (bounded && lattice.word(at) == u"once")
            lattice.add(
                {.begin = at, .end = at + 1, .term = labelled(number(1), "once"), .cost = numberCost});
    }
    for (const Run& run : lattice.runs) {
        const auto word = Vocabulary::instance().numbers.find(run.words);
        if (word == Vocabulary::instance().numbers.end())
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
