#pragma once

#include <QStringList>

namespace querent::catalog {

/// The text of resources/roles/words.ini.
const QString& wordListText();

bool isListed(const char* list, const QString& word);

/// A table's or column's name, as words to look up in the lists.
class Name {
public:
    /// Also splits a run-together ending: "custid" gives cust, id.
    explicit Name(const QString& name);

    const QStringList& words() const { return m_words; }
    QString joined() const { return m_words.join(QString()); }
    /// All but the last word, joined.
    QString stem() const { return m_words.mid(0, m_words.size() - 1).join(QString()); }

    bool has(const char* list) const;
    bool startsWith(const char* list) const { return isListed(list, m_words.value(0)); }
    bool endsWith(const char* list) const { return isListed(list, m_words.value(m_words.size() - 1)); }
    bool identifies() const;

    /// Its last word, its last two words and so on, joined and in the singular.
    QStringList endings() const;
    /// Whether the text is this name, its last words, or short for it: "cust" for "DimCustomers".
    bool isCalled(const QString& text) const;
    /// Whether the sentence holds each of its words, in the singular or the plural.
    bool isIn(const QString& sentence) const;

private:
    QStringList m_words;
};

} // namespace querent::catalog
