#pragma once

#include <QString>

#include <functional>
#include <vector>

/// SQL as a run of tokens, for edits that must leave the rest of a statement as it was written.
namespace querent::writer {

struct SqlToken {
    enum class Kind { Space, Comment, Text, QuotedName, Word, Number, Symbol };

    Kind kind = Kind::Symbol;
    /// As written.
    QString raw;

    /// Without its quotes.
    QString content() const;
    bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
    bool names(const QString& name) const;
};

/// The tokens' raw texts add up to the statement, whether or not it is valid.
std::vector<SqlToken> sqlTokens(const QString& sql);

/// The same, without spaces and comments.
std::vector<SqlToken> sqlWords(const QString& sql);

/// The statement with each token replaced by what `rewrite` gives for it.
QString rewriteSql(const QString& sql, const std::function<QString(const SqlToken&)>& rewrite);

} // namespace querent::writer
