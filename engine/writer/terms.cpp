#include "engine/writer/terms.h"

#include "engine/core/words.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::writer {

QString stemOf(const QString& word)
{
    return planner::dictionary::stem(singular(word));
}

QSet<QString> contentStems(const QString& text)
{
    QSet<QString> stems;
    for (const QString& word : splitName(text)) {
        if (!planner::Vocabulary::instance().isSmallWord(word))
            stems.insert(stemOf(word));
    }
    return stems;
}

bool holdsPhrase(const QString& text, const QString& phrase)
{
    const QString wanted = foldText(phrase);
    const QStringList words = splitName(text);
    for (qsizetype first = 0; first < words.size() && !wanted.isEmpty(); ++first) {
        QString run;
        for (qsizetype last = first; last < words.size() && wanted.startsWith(run); ++last) {
            if (run + words[last] == wanted || run + singular(words[last]) == wanted)
                return true;
            run += words[last];
        }
    }
    return false;
}

} // namespace querent::writer
