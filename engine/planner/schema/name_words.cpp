#include "engine/planner/schema/name_words.h"

#include "engine/core/words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

#include <QRegularExpression>

#include <algorithm>

namespace querent::planner {
namespace {

/// With its signs spelled out, and nothing taken apart yet.
QStringList writtenWords(const QString& name)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    static const QRegularExpression perUnit(
        R"((?<=price|cost|rate|fee|pay|\$) ?/ ?| ?/ ?(?=(day|night|week|hour)\)?$))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression tonnes(R"((?<=\(|per )t(?=\)|$))");
    static const QRegularExpression hours(R"((?<=\()h(?=\)))");
    static const QRegularExpression billions(R"((?<=[$£€])(B|bn)\b)");
    static const QRegularExpression millions(R"((?<=[$£€])[Mm]\b)");
    QStringList split = splitName(QString(name)
                                      .replace(billions, " billion")
                                      .replace(millions, " million")
                                      .replace(perUnit, " per ")
                                      .replace(tonnes, "tonne")
                                      .replace(hours, "hour")
                                      .replace('%', " percent ")
                                      .replace('#', " number "));
    // "LName" and "CO2" are one word each, though their capitals and digits make them two.
    for (qsizetype at = 0; at + 1 < split.size(); ++at) {
        const QString joined = split[at] + split[at + 1];
        const bool code = split[at].size() <= 2 && !split[at][0].isDigit() && split[at + 1][0].isDigit()
                          && name.contains(joined, Qt::CaseInsensitive);
        if (code
            || (split[at].size() == 1 && vocabulary.abbreviations.value(joined).value(0).contains(' '))) {
            split[at] += split[at + 1];
            split.removeAt(at + 1);
        }
    }
    return split;
}

} // namespace

bool shortens(const QString& brief, const QString& word)
{
    if (brief.isEmpty() || brief.size() >= word.size() || brief[0] != word[0])
        return false;
    if (word.startsWith(brief))
        return true;
    qsizetype at = 0;
    for (const QChar letter : QStringView(brief).mid(1)) {
        at = word.indexOf(letter, at + 1);
        const bool ending = brief.size() > 3 && at == word.size() - 1;
        if (at < 0 || (QStringView(u"aeiou").contains(letter) && !ending))
            return false;
    }
    return true;
}

bool isParticiple(const QString& word)
{
    return (word.size() > 4 && word.endsWith(u"ed") && !word.endsWith(u"eed"))
           || Vocabulary::instance().isA("participle", word);
}

bool standsForOwner(const QString& word, const QStringList& owner)
{
    QString initials;
    for (const QString& ownerWord : owner) {
        if (word == ownerWord || (shortens(word, ownerWord) && (word.size() < 5 || !dictionary::knows(word))))
            return true;
        initials += ownerWord.left(1);
    }
    return word == initials;
}

void spellOutYears(std::vector<QStringList>& names)
{
    constexpr int severalNames = 3;
    // Lower numbers are as often ages, grades or items.
    constexpr int earliest = 70;
    QHash<QString, int> endings;
    for (const QStringList& name : names) {
        if (name.size() > 1 && name.last().size() == 2 && name.last().toInt() >= earliest)
            ++endings[name.last()];
    }
    for (QStringList& name : names) {
        if (name.size() > 1 && endings.value(name.last()) >= severalNames)
            name.last().prepend("19");
    }
}

NameReader::NameReader(const Catalog& catalog)
{
    const auto learn = [&](const QString& name) {
        for (const QString& word : splitName(name)) {
            if (word.size() > 2)
                m_schemaWords << singular(word);
            if (word.size() > 5)
                ++m_sharedStarts[word.left(3)];
        }
    };
    for (const Table& table : catalog.tables) {
        learn(table.name);
        for (const Column& column : table.columns)
            learn(column.name);
    }
}

bool NameReader::isPart(const QString& word) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    if (const auto known = m_parts.constFind(word); known != m_parts.constEnd())
        return *known;
    const QString one = singular(word);
    return m_parts[word] = (word.size() > 1 && vocabulary.inAnyClass(one)) || m_schemaWords.contains(one)
                           || (word.size() > 2 && vocabulary.words.contains(one))
                           || (word.size() > 3 && dictionary::knows(word));
}

/// The fewest known parts that make up the word, if any do.
QStringList NameReader::segment(const QString& word, int depth) const
{
    QStringList best;
    for (qsizetype cut = word.size() - 2; cut >= 2 && depth > 0; --cut) {
        if (!isPart(word.left(cut)))
            continue;
        const QString rest = word.mid(cut);
        // No name ends in "as" or "per".

        if (isPart(rest) && rest != u"as" && rest != u"per")
            return {word.left(cut), rest};
        if (const QStringList more = segment(rest, depth - 1); best.isEmpty() && !more.isEmpty())
            best = QStringList{word.left(cut)} + more;
    }
    return best;
}

/// A known beginning or ending leaves a shortening, which the question may spell out: "totcirc", "libname".
QStringList NameReader::splitAtAffix(const QString& word) const
{
    constexpr qsizetype shortest = 3;
    constexpr qsizetype longestShortening = 5;
    const Vocabulary& vocabulary = Vocabulary::instance();
    if (const qsizetype per = word.indexOf(u"per", shortest);
        per > 0 && per + 4 < word.size() && isPart(word.left(per)))
        return {word.left(per), "per", word.mid(per + 3)};
    for (qsizetype cut = word.size() - shortest; cut >= 2; --cut) {
        const QString start = word.left(cut);
        const QString rest = word.mid(cut);
        const bool leads = vocabulary.isA("leading", start) || (cut >= 5 && isPart(start))
                           || (m_sharedStarts.value(start) > 1 && dictionary::isMostlyNoun(start));
        if ((leads && rest.size() <= longestShortening)
            || (cut >= shortest && vocabulary.isA("trailing", rest)))
            return {start, rest};
    }
    return {};
}

QStringList NameReader::takeApart(const QString& word, const QStringList& owner) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    if (const QStringList meanings = vocabulary.abbreviations.value(word); meanings.size() == 1)
        return meanings[0].split(' ');
    constexpr qsizetype longestRun = 32;
    if (word.size() < 3 || word.size() > longestRun || word[0].isDigit() || vocabulary.words.contains(word)
        || vocabulary.inAnyClass(word) || dictionary::knows(word))
        return {word};
    if (word.endsWith(u"able") && dictionary::isVerb(word.chopped(4)))
        return {word};
    const QStringList parts = segment(word, 2);
    const auto isSmall = [&](const QString& part) { return part != u"per" && vocabulary.isSmallWord(part); };
    if (!parts.isEmpty() && (parts.size() == 2 || std::ranges::none_of(parts, isSmall)))
        return parts;
    if (QStringList halves = splitAtAffix(word); !halves.isEmpty())
        return halves;
    if (!parts.isEmpty())
        return parts;
    for (qsizetype cut = 1; cut <= word.size() - 2; ++cut) {
        const QString start = word.left(cut);
        const QString rest = word.mid(cut);
        if (isPart(rest) && (standsForOwner(start, owner) || vocabulary.isA("identifying", rest)))
            return {start, rest};
    }
    // A short noun and a word for a figure, as in "gasbill".
    if (word.size() > 6 && vocabulary.isA("flow", singular(word.mid(3)))
        && dictionary::isMostlyNoun(word.left(3)))
        return {word.left(3), word.mid(3)};
    // A word and a short tail, as in "postcd".
    for (qsizetype cut = word.size() - 2; cut >= std::max<qsizetype>(5, word.size() - 3); --cut) {
        if (isPart(word.left(cut)))
            return {word.left(cut), word.mid(cut)};
    }
    return {word};
}

QStringList NameReader::words(const QString& name, const QStringList& owner) const
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    QStringList words;
    if (!m_written.contains(name))
        m_written[name] = writtenWords(name);
    for (const QString& written : m_written.value(name)) {
        for (const QString& part : takeApart(written, owner)) {
            const QStringList meanings = vocabulary.abbreviations.value(part);
            words << (meanings.size() == 1 ? meanings[0].split(' ') : QStringList{singular(part)});
        }
    }
    return words;
}

} // namespace querent::planner
