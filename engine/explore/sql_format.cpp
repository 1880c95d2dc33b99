#include "engine/explore/sql_format.h"

#include "engine/sql/tokens.h"

namespace querent {
namespace {

using sql::Token;

constexpr qsizetype longestSelectLine = 80;
/// Keeps the output in proportion to the input, however deep the nesting.
constexpr int deepestIndent = 20;

bool isJoinWord(const Token& token)
{
    return token.isOneOf({"JOIN", "INNER", "LEFT", "RIGHT", "FULL", "CROSS", "NATURAL", "OUTER", "ASOF",
                          "SEMI", "ANTI", "POSITIONAL"});
}

bool isClauseWord(const Token& token)
{
    return token.isOneOf(
        {"SELECT", "FROM", "WHERE", "HAVING", "QUALIFY", "LIMIT", "OFFSET", "UNION", "INTERSECT", "EXCEPT"});
}

bool isCapitalised(const Token& token)
{
    return isClauseWord(token) || isJoinWord(token)
           || token.isOneOf({"ALL",  "AND",      "AS",   "ASC",  "BETWEEN",   "BY",       "CASE",  "CAST",
                             "DESC", "DISTINCT", "ELSE", "END",  "EXISTS",    "GROUP",    "ILIKE", "IN",
                             "IS",   "LIKE",     "NOT",  "NULL", "ON",        "OR",       "ORDER", "OVER",
                             "THEN", "USING",    "WHEN", "WITH", "PARTITION", "RECURSIVE"});
}

class Formatter {
public:
    explicit Formatter(std::vector<Token> tokens) : m_tokens(std::move(tokens)) {}

    QString text()
    {
        for (m_at = 0; m_at < std::ssize(m_tokens); ++m_at) {
            separate();
            const bool isName = near(-1).is(".") || near(1).is(".");
            m_text += !isName && isCapitalised(near(0)) ? near(0).text.toUpper() : near(0).text;
            follow();
        }
        return m_text;
    }

private:
    /// The statement, or what is inside a pair of brackets.
    struct Scope {
        bool isQuery = true;
        int indent = 0;
        bool breaksAtCommas = false;
        bool breaksAtConditions = false;
        bool inBetween = false;
        int openCases = 0;
    };

    const Token& near(qsizetype offset) const
    {
        static const Token none;
        const qsizetype index = m_at + offset;
        return index >= 0 && index < std::ssize(m_tokens) ? m_tokens[index] : none;
    }

    bool startsClause() const
    {
        const Token& token = near(0);
        if (!m_scopes.back().isQuery || near(-1).isOneOf({".", "AS"}))
            return false;
        if (isJoinWord(token))
            return !isJoinWord(near(-1)) && (token.is("JOIN") || isJoinWord(near(1)));
        if (token.isOneOf({"GROUP", "ORDER"}))
            return near(1).is("BY");
        return isClauseWord(token) && !(token.is("FROM") && near(-1).is("DISTINCT"));
    }

    bool startsCondition() const
    {
        const Scope& scope = m_scopes.back();
        return scope.breaksAtConditions && scope.openCases == 0
               && (near(0).is("OR") || (near(0).is("AND") && !scope.inBetween));
    }

    bool selectListIsLong() const
    {
        qsizetype length = 0;
        for (int ahead = 1, depth = 0; length < longestSelectLine; ++ahead) {
            const Token& token = near(ahead);
            depth += token.is("(") - token.is(")");
            if (token.text.isEmpty() || depth < 0 || (depth == 0 && isClauseWord(token)))
                return false;
            length += token.text.size() + (ahead > 1 && isSpaced(ahead));
        }
        return true;
    }

    /// Tokens that touch stay so, as they may be parts of one operator.
    bool isSpaced(int offset) const
    {
        const Token& before = near(offset - 1);
        const Token& token = near(offset);
        return !token.isOneOf({",", ")", ";"}) && !before.is("(")
               && (before.is(",") || before.end() < token.from);
    }

    void newLine(int indent) { m_text += '\n' + QString(2 * std::min(indent, deepestIndent), ' '); }

    void separate()
    {
        if (m_at == 0)
            return;
        const Scope& scope = m_scopes.back();
        const Token& before = near(-1);
        const bool afterLineComment = before.kind == Token::Kind::Comment && !before.text.startsWith("/*");
        if (near(0).is(")") && scope.isQuery && m_scopes.size() > 1)
            newLine(m_scopes[m_scopes.size() - 2].indent);
        else if (startsClause() || before.is(";") || (before.is("(") && scope.isQuery))
            newLine(scope.indent);
        else if (startsCondition() || afterLineComment || (before.is(",") && scope.breaksAtCommas))
            newLine(scope.indent + 1);
        else if (isSpaced(0))
            m_text += ' ';
    }

    void follow()
    {
        const Token& token = near(0);
        Scope& scope = m_scopes.back();
        if (startsClause()) {
            scope.breaksAtCommas = token.is("SELECT") && selectListIsLong();
            scope.breaksAtConditions = token.isOneOf({"WHERE", "HAVING", "QUALIFY"});
        } else if (token.is("(")) {
            const bool isQuery = near(1).isOneOf({"SELECT", "WITH"});
            m_scopes.push_back({isQuery, scope.indent + isQuery});
        } else if (token.is(")") && m_scopes.size() > 1) {
            m_scopes.pop_back();
        } else if (token.isOneOf({"BETWEEN", "AND"})) {
            scope.inBetween = token.is("BETWEEN");
        } else {
            scope.openCases += token.is("CASE") - (scope.openCases > 0 && token.is("END"));
        }
    }

    std::vector<Token> m_tokens;
    qsizetype m_at = 0;
    std::vector<Scope> m_scopes{Scope()};
    QString m_text;
};

} // namespace

QString formatSql(const QString& text, sql::Dialect dialect)
{
    return Formatter(sql::tokensOf(text, dialect)).text();
}

} // namespace querent
