#pragma once

#include "engine/catalog/catalog.h"

#include <QSet>

namespace querent::planner {

/// Reads names as words: split, singular, with run-together parts taken apart.
class NameReader {
public:
    explicit NameReader(const Catalog& catalog);

    /// `owner` holds the words of the column's table, whose initials may lead the name: "cname" of a college.
    QStringList words(const QString& name, const QStringList& owner = {}) const;

private:
    bool isPart(const QString& word) const;
    QStringList segment(const QString& word, int depth) const;
    QStringList splitAtAffix(const QString& word) const;
    QStringList takeApart(const QString& word, const QStringList& owner) const;

    QSet<QString> m_schemaWords;
    /// How many long words of the source start with each three letters.
    QHash<QString, int> m_sharedStarts;
    /// Wide tables try the same beginnings and endings again and again.
    mutable QHash<QString, bool> m_parts;
    /// Many tables have columns of the same names.
    mutable QHash<QString, QStringList> m_written;
};

/// Several names that end in the same two digits, as "hits86" and "runs86" do, are of one year.
void spellOutYears(std::vector<QStringList>& names);

/// Whether `brief` is the word's beginning or its consonants: "cust", "crs".
bool shortens(const QString& brief, const QString& word);

/// "Shipped", "paid", "due".
bool isParticiple(const QString& word);

/// Whether it is one of the owner's words, a shortening of one, or their initials.
bool standsForOwner(const QString& word, const QStringList& owner);

} // namespace querent::planner
