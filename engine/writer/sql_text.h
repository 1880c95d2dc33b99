#pragma once

#include "engine/sql/dialect.h"

#include <functional>
#include <vector>

/// Edits of a statement's tokens that leave the rest of it as it was written.
namespace querent::writer {

/// As sql::Token, but texts and numbers are told apart, and `<>`, `!=` and `//` are one symbol each.
struct SqlToken {
    enum class Kind { Comment, Text, QuotedName, Word, Number, Symbol };

    Kind kind = Kind::Symbol;
    qsizetype from = 0;
    /// As written.
    QString raw;
    /// Without its quotes.
    QString content;

    bool isName() const { return kind == Kind::Word || kind == Kind::QuotedName; }
    bool names(const QString& name) const
    {
        return isName() && content.compare(name, Qt::CaseInsensitive) == 0;
    }
};

/// Without the comments.
std::vector<SqlToken> sqlWords(const QString& sql, sql::Dialect dialect);

/// The statement with each token replaced by what `rewrite` gives for it.
QString rewriteSql(const QString& sql, sql::Dialect dialect,
                   const std::function<QString(const SqlToken&)>& rewrite);

} // namespace querent::writer
