#pragma once

#include <QHash>
#include <QStringList>

namespace querent::planner {

/// The words of resources/vocabulary/thesaurus. It is read only once a question needs it.
struct Thesaurus {
    static const Thesaurus& instance();

    /// For a phrase, what a source may call the same thing, likeliest first.
    QHash<QString, QStringList> synonyms;
    /// For a phrase, wording that the vocabulary has.
    QHash<QString, QStringList> wordings;
    /// For a noun, the names that show a table to hold such things.
    QHash<QString, QStringList> rowEvidence;

private:
    Thesaurus();
};

} // namespace querent::planner
