#include "engine/planner/words/thesaurus.h"

#include "engine/planner/words/vocabulary_file.h"

namespace querent::planner {
namespace {

void readEntries(const QString& name, QHash<QString, QStringList>& entries)
{
    for (const VocabularyLine& line : readLines("thesaurus/" + name)) {
        for (const QString& typed : line.left.first() == u"=" ? line.right : line.left)
            entries[typed] << line.right;
    }
}

} // namespace

const Thesaurus& Thesaurus::instance()
{
    static const Thesaurus thesaurus;
    return thesaurus;
}

Thesaurus::Thesaurus()
{
    for (const char* name : {"business", "general", "values"})
        readEntries(name, synonyms);
    readEntries("wording", wordings);
    readEntries("rows", rowEvidence);
}

} // namespace querent::planner
