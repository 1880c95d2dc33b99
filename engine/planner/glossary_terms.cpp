#include "engine/planner/glossary_terms.h"

#include "engine/core/words.h"
#include "engine/planner/compose/compose.h"
#include "engine/planner/link/link.h"
#include "engine/planner/link/paths.h"
#include "engine/planner/resolve/measures.h"

namespace querent::planner {
namespace {

/// The one column, measure, table or condition that a definition comes to.
std::optional<Term> termFor(const Lexicon& lexicon, const QString& meaning)
{
    Lattice lattice = linkWords(lexicon, meaning, QDate::currentDate());
    linkStoredValues(lexicon, lattice);
    for (const Path& path : likeliestPaths(lexicon.schema, lattice, {})) {
        if (path.phrases.size() == 1 && path.phrases[0]->isTerm() && !path.phrases[0]->is(Kind::Constant))
            return path.phrases[0]->term;
        Sentence sentence(lexicon, path);
        compose(sentence);
        const Draft& draft = sentence.draft;
        if (sentence.rejected || draft.ranking || !draft.groups.empty() || draft.targets.size() > 1)
            continue;
        const bool ofRows = !draft.targets.empty() && draft.targets[0].is(Kind::Rows);
        // "Orders with returns" are those that have some.
        Terms related;
        for (const int table : ofRows&& draft.conditions.empty() ? draft.context : std::vector<int>())
            related.push_back(
                {.kind = Kind::Exists, .column = {tableOf(draft.targets[0]), -1}, .args = {rowsOf(table)}});
        if (!related.empty())
            return conjunction(related);
        if (!draft.conditions.empty() && (draft.targets.empty() || ofRows))
            return conjunction(draft.conditions);
        if (!draft.targets.empty()
            && (draft.conditions.empty() || lexicon.schema.isQuantity(draft.targets[0])))
            return draft.conditions.empty()
                       ? draft.targets[0]
                       : restricted(summarised(lexicon.schema, draft.targets[0]), draft.conditions);
    }
    return std::nullopt;
}

} // namespace

void learnGlossary(Lexicon& lexicon)
{
    for (const querent::Term& entry : lexicon.schema.catalog().glossary.terms) {
        std::optional<Term> term = termFor(lexicon, entry.meaning);
        if (!term) {
            lexicon.unreadTerms << entry.phrase;
            continue;
        }
        if (lexicon.schema.isQuantity(*term) && !term->is(Kind::Column))
            term->label = entry.phrase;
        QStringList words = phraseKey(entry.phrase).split(' ');
        words.last() = singular(words.last());
        lexicon.glossary[words.join(' ')] = *term;
    }
}

} // namespace querent::planner
