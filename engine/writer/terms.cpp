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

} // namespace querent::writer
