#pragma once

#include <QString>

#include <vector>

namespace querent::planner {

struct Token {
    enum class Type {
        Word,
        Number, ///< digits, with any sign, separators and suffix: "$1,200", "5k", "2024-03-01", "19:00"
        Quoted,
        Name, ///< in square brackets: a table or column, exactly
        Symbol,
    };

    Type type = Type::Word;
    /// As typed, without its quotes or brackets.
    QString raw;
    /// Lower case, and a word also without accents or apostrophes. A misspelled word is replaced here.
    QString word;
    bool respelled = false;
    qsizetype start = 0;
    qsizetype end = 0;

    bool capitalised() const { return !raw.isEmpty() && raw[0].isUpper(); }
};

using Tokens = std::vector<Token>;

/// A hyphen between words is a space.
Tokens tokenise(const QString& text);

/// A phrase as its tokens' words, with spaces between.
QString phraseKey(const QString& phrase);

} // namespace querent::planner
