#include "engine/sql/tokens.h"

#include <QRegularExpression>

#include <algorithm>

namespace querent::sql {
namespace {

/// Has a group for each kind of token, in their order.
QRegularExpression tokenPattern(Dialect dialect)
{
    const bool mySql = dialect == Dialect::MySql;
    QString comments = R"(--[^\n]*+|/\*.*?(?:\*/|\z))";
    QString literals = mySql ? R"('(?:[^'\\]++|\\.|'')*+'?|"(?:[^"\\]++|\\.|"")*+"?)"
                             : R"([eE]'(?:[^'\\]++|\\.|'')*+'?|'(?:[^']++|'')*+'?|\$\$.*?(?:\$\$|\z))";
    literals += R"(|\d[\w.]*+)";
    QString names = R"("(?:[^"]++|"")*+"?|`(?:[^`]++|``)*+`?)";
    if (mySql)
        comments += R"(|#[^\n]*+)";
    if (dialect == Dialect::Sqlite)
        names += R"(|\[[^\]]*+\]?)";
    return QRegularExpression(
        '(' + QStringList{comments, literals, names, R"(\w[\w$]*+)", R"(\S)"}.join(")|(") + ')',
        QRegularExpression::DotMatchesEverythingOption | QRegularExpression::UseUnicodePropertiesOption);
}

} // namespace

bool Token::is(const char* spelling) const
{
    return text.compare(QLatin1String(spelling), Qt::CaseInsensitive) == 0;
}

bool Token::isOneOf(std::initializer_list<const char*> spellings) const
{
    return std::ranges::any_of(spellings, [this](const char* spelling) { return is(spelling); });
}

QString Token::name() const
{
    if (kind != Kind::QuotedName)
        return text;
    const QChar closing = text.front() == '[' ? QChar(']') : text.front();
    QString inner = text.sliced(1);
    if (inner.endsWith(closing))
        inner.chop(1);
    return inner.replace(QString(2, closing), closing);
}

std::vector<Token> tokensOf(const QString& text, Dialect dialect)
{
    std::vector<Token> tokens;
    for (const QRegularExpressionMatch& match : tokenPattern(dialect).globalMatch(text))
        tokens.push_back({static_cast<Token::Kind>(match.lastCapturedIndex() - 1), match.capturedStart(),
                          match.captured()});
    return tokens;
}

std::vector<Token> codeTokensOf(const QString& text, Dialect dialect)
{
    std::vector<Token> tokens = tokensOf(text, dialect);
    std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::Comment; });
    return tokens;
}

QString bracketed(const QString& statement, Dialect dialect)
{
    std::vector<Token> tokens = codeTokensOf(statement, dialect);
    while (!tokens.empty() && tokens.back().is(";"))
        tokens.pop_back();
    return '(' + statement.left(tokens.empty() ? 0 : tokens.back().end()) + ')';
}

} // namespace querent::sql
