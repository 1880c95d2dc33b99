#include "engine/answer/format.h"
#include "engine/eval/expand/variation.h"
#include "engine/eval/rules.h"

namespace querent::eval {
namespace {

/// Spreads the choices that are made over a set of questions, the same on every machine.
std::size_t diceFor(const QString& question)
{
    return qChecksum(question.toUtf8());
}

/// As it would read inside a sentence. "EU sales" keeps its capitals.
QString decapitalised(const QString& text)
{
    return text.size() > 1 && text[1].isLower() ? text[0].toLower() + text.sliced(1) : text;
}

QString withOtherWords(const QString& question)
{
    static const std::vector<Rule> rules = readRules("rewordings.txt", "words");
    QString reworded = question;
    for (const Rule& rule : rules) {
        if (question.contains(rule.pattern) && !question.contains('"'))
            reworded.replace(rule.pattern, rule.text);
    }
    return reworded;
}

QStringList eachRewording(const QString& question, const std::vector<Rule>& rules)
{
    QStringList all;
    for (const Rule& rule : rules) {
        if (question.contains(rule.pattern))
            all << QString(question).replace(rule.pattern, rule.text);
    }
    return all;
}

/// Where each word that may take a slip starts and ends.
std::vector<std::pair<qsizetype, qsizetype>> longWords(const QString& question)
{
    static const QRegularExpression wordOrQuote(
        R"("[^"]*"|“[^”]*”|\B'[^']*'|\[[^\]]*\]|\b(\p{L}\p{Ll}{4,})\b)");
    std::vector<std::pair<qsizetype, qsizetype>> words;
    for (const QRegularExpressionMatch& match : wordOrQuote.globalMatch(question)) {
        if (match.hasCaptured(1))
            words.emplace_back(match.capturedStart(), match.capturedEnd());
    }
    return words;
}

} // namespace

std::vector<Variation> paraphrasesOf(const QString& question)
{
    static const std::vector<Rule> orders = readRules("rewordings.txt", "order");
    static const std::vector<Rule> openings = readRules("rewordings.txt", "openings");
    static const std::vector<Rule> frames = readRules("rewordings.txt", "frames");
    const QString plain = decapitalised(question.simplified());
    const QString reworded = withOtherWords(plain);

    std::vector<Variation> all;
    const auto offer = [&](const QStringList& texts, const QString& change) {
        for (const QString& text : texts) {
            if (text != plain && std::ranges::count(all, capitalised(text), &Variation::question) == 0)
                all.push_back({"paraphrase", capitalised(text), change});
        }
    };
    const QStringList opened = eachRewording(plain, openings);
    offer(eachRewording(plain, orders).mid(0, 1), "clauses reordered");
    offer({reworded}, "synonyms");
    offer(opened.mid(0, 1), "another opening");
    if (reworded != plain)
        offer(eachRewording(reworded, openings).mid(1, 1), "synonyms and another opening");
    offer(opened, "another opening");
    offer(eachRewording(plain, frames), "a phrase put before it");
    return all;
}

std::vector<Variation> typosOf(const QString& question)
{
    const auto words = longWords(question);
    std::vector<Variation> all;
    for (std::size_t step = 0; step < 2 && !words.empty(); ++step) {
        const auto [start, end] = words[(diceFor(question) + step) % words.size()];
        const QString word = question.sliced(start, end - start);
        // Not the first or last letter, nor one that a swap would leave as it is.
        const qsizetype place = 1 + static_cast<qsizetype>(diceFor(word) % (word.size() - 3));
        const qsizetype swapped = word[place] == word[place + 1] ? place + 1 : place;
        QString slip = word;
        if (step == 0)
            std::swap(slip[swapped], slip[swapped + 1]);
        else
            slip.remove(place, 1);
        if (slip != word)
            all.push_back({"typo", QString(question).replace(start, word.size(), slip), word + " → " + slip});
    }
    return all;
}

} // namespace querent::eval
