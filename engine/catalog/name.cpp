#include "engine/catalog/name.h"

#include "engine/core/words.h"

#include <QFile>
#include <QSet>

#include <algorithm>
#include <map>

namespace querent::catalog {

const QString& wordListText()
{
    static const QString text = [] {
        QFile file(":/roles/words.ini");
        if (!file.open(QIODevice::ReadOnly))
            qFatal("the word lists were not built in");
        return QString::fromUtf8(file.readAll());
    }();
    return text;
}

bool isListed(const char* list, const QString& word)
{
    static const auto lists = [] {
        std::map<std::string, QSet<QString>, std::less<>> read;
        for (const QString& line : wordListText().split('\n')) {
            const QStringList words = line.split(' ');
            if (words.value(1) == "=")
                read[words.first().toStdString()].unite({words.begin() + 2, words.end()});
        }
        return read;
    }();
    return lists.at(list).contains(word);
}

Name::Name(const QString& name) : m_words(splitName(name))
{
    // "Deal #" numbers a deal, but "Deals #" counts them.
    if (name.endsWith('#') && (m_words.isEmpty() || singular(m_words.last()) == m_words.last()))
        m_words << "no";
    if (m_words.isEmpty() || isListed("oneWord", m_words.last()) || endsWith("identifier"))
        return;
    for (const QLatin1String ending :
         {QLatin1String("paid"), QLatin1String("id"), QLatin1String("name"), QLatin1String("number"),
          QLatin1String("code"), QLatin1String("key")}) {
        if (m_words.last().size() > ending.size() && m_words.last().endsWith(ending)) {
            m_words.last().chop(ending.size());
            m_words << ending;
            return;
        }
    }
}

bool Name::has(const char* list) const
{
    return std::ranges::any_of(m_words, [&](const QString& word) { return isListed(list, word); });
}

bool Name::identifies() const
{
    if (m_words.size() == 1)
        return endsWith("identifier") || endsWith("numbering");
    return endsWith("identifier") || m_words.value(0) == "id"
           || (endsWith("numbering") && !startsWith("quantity"));
}

bool Name::isIn(const QString& sentence) const
{
    const QString said = foldText(sentence);
    return std::ranges::all_of(m_words, [&](const QString& word) {
        return said.contains(singular(word)) || said.contains(plural(singular(word)));
    });
}

QStringList Name::endings() const
{
    QStringList all;
    for (QStringList rest = m_words; !rest.isEmpty(); rest.removeLast())
        all.prepend(all.isEmpty() ? singular(rest.last()) : rest.last() + all.first());
    return all;
}

bool Name::isCalled(const QString& text) const
{
    const QStringList all = endings();
    return all.contains(singular(text))
           || (text.size() > 2 && all.size() == 1 && all.first().startsWith(text)
               && !isListed("whole", text));
}

} // namespace querent::catalog
