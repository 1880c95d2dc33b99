#include "engine/writer/sql_text.h"

#include <QRegularExpression>

namespace querent::writer {

QString SqlToken::content() const
{
    if (kind != Kind::Text && kind != Kind::QuotedName)
        return raw;
    const QChar quote = raw.front();
    const bool closed = raw.size() > 1 && raw.back() == quote;
    return raw.mid(1, raw.size() - (closed ? 2 : 1)).replace(QString(2, quote), quote);
}

bool SqlToken::names(const QString& name) const
{
    return isName() && content().compare(name, Qt::CaseInsensitive) == 0;
}

std::vector<SqlToken> sqlTokens(const QString& sql)
{
    // A group for each kind of token, in the order of the enum.
    static const QRegularExpression token(R"((\s+)|(--[^\n]*|/\*.*?(?:\*/|$)))"
                                          R"(|('(?:[^']++|'')*+'?|\$\w*\$.*?(?:\$\w*\$|$)))"
                                          R"(|("(?:[^"]++|"")*+"?|`(?:[^`]++|``)*+`?))"
                                          R"(|([\p{L}_]\w*)|(\d*\.?\d+(?:[eE][-+]?\d+)?)|(//|<>|!=|.))",
                                          QRegularExpression::DotMatchesEverythingOption
                                              | QRegularExpression::UseUnicodePropertiesOption);
    std::vector<SqlToken> tokens;
    for (const QRegularExpressionMatch& match : token.globalMatch(sql))
        tokens.push_back({SqlToken::Kind(match.lastCapturedIndex() - 1), match.captured()});
    return tokens;
}

std::vector<SqlToken> sqlWords(const QString& sql)
{
    std::vector<SqlToken> tokens = sqlTokens(sql);
    std::erase_if(tokens, [](const SqlToken& token) { return token.kind <= SqlToken::Kind::Comment; });
    return tokens;
}

QString rewriteSql(const QString& sql, const std::function<QString(const SqlToken&)>& rewrite)
{
    QString rewritten;
    for (const SqlToken& token : sqlTokens(sql))
        rewritten += rewrite(token);
    return rewritten;
}

} // namespace querent::writer
