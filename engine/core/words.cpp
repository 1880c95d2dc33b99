#include "engine/core/words.h"

#include "engine/core/tr.h"

#include <QVarLengthArray>

#include <algorithm>
#include <array>
#include <numeric>

namespace querent {
namespace {

constexpr std::array<std::pair<QStringView, QStringView>, 11> irregularNouns{{
    {u"person", u"people"},
    {u"man", u"men"},
    {u"woman", u"women"},
    {u"child", u"children"},
    {u"movie", u"movies"},
    {u"calorie", u"calories"},
    {u"series", u"series"},
    {u"species", u"species"},
    {u"staff", u"staff"},
    {u"news", u"news"},
    {u"analysis", u"analyses"},
}};

bool endsWithAny(const QString& word, std::initializer_list<QStringView> endings)
{
    return std::ranges::any_of(endings, [&](QStringView ending) { return word.endsWith(ending); });
}

bool startsWord(QStringView name, qsizetype at)
{
    const QChar before = name[at - 1];
    const QChar here = name[at];
    const QStringView rest = name.mid(at + 1);
    // The last capital of "GDPGrowth" starts a word, that of "IDs" does not.
    const bool endsCapitals = before.isUpper() && rest.size() > 1 && rest[0].isLower() && rest[1].isLower();
    return before.isDigit() != here.isDigit() || (here.isUpper() && (before.isLower() || endsCapitals));
}

QList<QStringView> nameParts(QStringView name)
{
    QList<QStringView> parts;
    qsizetype start = 0;
    for (qsizetype at = 0; at <= name.size(); ++at) {
        const bool gap = at == name.size() || !(name[at].isLetterOrNumber() || name[at].isMark());
        if (gap || (at > start && startsWord(name, at))) {
            if (at > start)
                parts << name.mid(start, at - start);
            start = gap ? at + 1 : at;
        }
    }
    return parts;
}

} // namespace

QString foldText(QStringView text)
{
    // Nearly all names and values are ASCII, which needs none of Unicode's tables.
    if (std::ranges::all_of(text, [](QChar letter) { return letter.unicode() < 0x80; })) {
        QVarLengthArray<QChar, 64> kept;
        for (const QChar letter : text) {
            if (letter.isLetterOrNumber())
                kept.append(QChar(letter.unicode() | ('a' ^ 'A')));
        }
        return QStringView(kept).toString();
    }
    QString folded = text.toString().normalized(QString::NormalizationForm_KD).toCaseFolded();
    folded.removeIf([](QChar letter) { return !letter.isLetterOrNumber() && !letter.isSurrogate(); });
    return folded;
}

QStringList splitName(QStringView name)
{
    QStringList words;
    for (const QStringView part : nameParts(name))
        words << foldText(part);
    return words;
}

QString spokenName(QStringView name)
{
    if (name.contains(u' '))
        return name.size() > 1 && name[1].isLower() ? name.toString().toLower() : name.toString();
    QStringList words;
    for (const QStringView part : nameParts(name))
        words << part.toString().toLower();
    return words.isEmpty() ? name.toString() : words.join(' ');
}

QString singular(const QString& word)
{
    for (const auto& [one, many] : irregularNouns) {
        if (word == many)
            return one.toString();
    }
    if (word == u"ids")
        return word.chopped(1);
    if (word.size() < 4 || !word.endsWith('s') || endsWithAny(word, {u"ss", u"us", u"is"}))
        return word;
    if (word.size() > 4 && word.endsWith(u"ies"))
        return word.chopped(3) + 'y';
    const bool addedEs = endsWithAny(word, {u"sses", u"shes", u"ches", u"xes", u"tuses", u"puses", u"nuses"});
    return word.chopped(addedEs || word == u"buses" ? 2 : 1);
}

QString plural(const QString& word)
{
    for (const auto& [one, many] : irregularNouns) {
        if (word == one || word == many)
            return many.toString();
    }
    if (singular(word) != word)
        return word;
    if (word.endsWith('y') && !endsWithAny(word, {u"ay", u"ey", u"oy", u"uy"}))
        return word.chopped(1) + "ies";
    return word + (endsWithAny(word, {u"s", u"x", u"sh", u"ch"}) ? "es" : "s");
}

int editDistance(QStringView a, QStringView b, int most)
{
    if (std::abs(a.size() - b.size()) > most)
        return most + 1;
    QVarLengthArray<int, 64> older(b.size() + 1);
    QVarLengthArray<int, 64> above(b.size() + 1);
    QVarLengthArray<int, 64> row(b.size() + 1);
    std::iota(row.begin(), row.end(), 0);
    for (qsizetype i = 1; i <= a.size(); ++i) {
        older = above;
        above = row;
        row[0] = static_cast<int>(i);
        for (qsizetype j = 1; j <= b.size(); ++j) {
            row[j] = std::min({above[j] + 1, row[j - 1] + 1, above[j - 1] + (a[i - 1] == b[j - 1] ? 0 : 1)});
            if (i > 1 && j > 1 && a[i - 1] == b[j - 2] && a[i - 2] == b[j - 1])
                row[j] = std::min(row[j], older[j - 2] + 1);
        }
        if (*std::ranges::min_element(row) > most)
            return most + 1;
    }
    return std::min(row.back(), most + 1);
}

int allowedTypos(qsizetype length)
{
    return length < 5 ? 0 : length < 10 ? 1 : 2;
}

QString listInWords(const QStringList& items)
{
    if (items.size() < 2)
        return items.value(0);
    return Tr::tr("%1 and %2").arg(items.first(items.size() - 1).join(", "), items.last());
}

} // namespace querent
