#pragma once

#include "engine/planner/link/name_index.h"

#include <shared_mutex>

namespace querent::planner {

/// A column, or a measure made of columns, that an everyday word may mean.
struct Sense {
    Term term;
    double cost = 0;
    /// The column runs against the word, as a date of birth does against "old".
    bool reversed = false;
};

/// All that the words of a question can stand for in one catalog.
struct Lexicon {
    explicit Lexicon(const Catalog& catalog) : schema(catalog), names(schema) {}

    Schema schema;
    NameIndex names;
    /// The glossary's terms, by phraseKey in the singular.
    QHash<QString, Term> glossary;
    /// Terms of the glossary whose definitions could not be read.
    QStringList unreadTerms;

    /// What findSenses() has found, since every question asks it much the same.
    mutable std::shared_mutex sensesLock;
    mutable QHash<QStringList, std::vector<Sense>> senses;
};

} // namespace querent::planner
