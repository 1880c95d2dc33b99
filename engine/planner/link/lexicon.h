#pragma once

#include "engine/planner/link/name_index.h"

#include <mutex>
#include <shared_mutex>

namespace querent::planner {

/// A column, or a measure made of columns, that an everyday word may mean.
struct Sense {
    Term term;
    double cost = 0;
    /// The column runs against the word, as a date of birth does against "old".
    bool reversed = false;
};

/// An order, an invoice or the like, in a table that has a row for each of its lines.
struct Document {
    ColumnId key;
    /// Figures of the whole document, which each of its lines repeats.
    std::vector<ColumnId> amounts;
    /// Columns that differ between its lines.
    std::vector<ColumnId> details;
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
    /// What documentIn() has found, by table.
    mutable std::mutex documentsLock;
    mutable std::map<int, std::optional<Document>> documents;
};

} // namespace querent::planner
