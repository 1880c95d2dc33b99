#pragma once

#include <QStringList>

namespace querent {

/// Lower case without accents, keeping only letters and digits: "Wi-Fi" and "wi fi" both give "wifi".
QString foldText(QStringView text);

/// The folded words of a name: "InvoiceLine_ID2" gives invoice, line, id, 2.
QStringList splitName(QStringView name);

/// A name as it reads in a sentence: "MonthlyIncome" gives "monthly income".
QString spokenName(QStringView name);

/// The singular of a lower-case English noun; other words are mostly left alone.
QString singular(const QString& word);
QString plural(const QString& word);

/// Insertions, deletions, replacements and swaps of neighbours; any distance over `most` gives most + 1.
int editDistance(QStringView a, QStringView b, int most);

/// How many slips a word of this length may hold and still be recognised.
int allowedTypos(qsizetype length);

/// "a", "a and b", "a, b and c".
QString listInWords(const QStringList& items);

} // namespace querent
