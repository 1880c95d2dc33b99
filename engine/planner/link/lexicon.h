#pragma once

#include "engine/planner/link/name_index.h"

namespace querent::planner {

/// All that the words of a question can stand for in one catalog.
struct Lexicon {
    explicit Lexicon(const Catalog& catalog) : schema(catalog), names(schema) {}

    Schema schema;
    NameIndex names;
    /// The glossary's terms, by phraseKey in the singular.
    QHash<QString, Term> glossary;
    /// Terms of the glossary whose definitions could not be read.
    QStringList unreadTerms;
};

} // namespace querent::planner
