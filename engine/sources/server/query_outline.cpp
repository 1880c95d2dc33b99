#include "engine/sources/server/query_outline.h"

#include "engine/core/tr.h"

namespace querent::server {
namespace {

using sql::Token;

constexpr int deepestNesting = 200;

bool startsQuery(const Token& token)
{
    return token.isOneOf({"select", "with", "values", "table"});
}

bool startsOtherStatement(const Token& token)
{
    return token.isOneOf({"alter",     "analyze", "backup",   "begin",    "binlog",  "cache",   "call",
                          "change",    "check",   "checksum", "comment",  "commit",  "create",  "deallocate",
                          "delete",    "deny",    "desc",     "describe", "do",      "drop",    "execute",
                          "explain",   "flush",   "grant",    "handler",  "insert",  "install", "kill",
                          "load",      "lock",    "merge",    "optimize", "prepare", "purge",   "refresh",
                          "release",   "rename",  "repair",   "replace",  "reset",   "revoke",  "rollback",
                          "savepoint", "set",     "show",     "shutdown", "start",   "stop",    "truncate",
                          "uninstall", "unlock",  "update",   "use",      "xa"});
}

class OutlineParser {
public:
    OutlineParser(std::span<const Token> tokens, sql::Dialect dialect, Inspection& inspection)
        : m_tokens(tokens), m_mySql(dialect == sql::Dialect::MySql), m_inspection(inspection)
    {
    }

    void statement()
    {
        while (!m_tokens.empty() && m_tokens.back().is(";"))
            m_tokens = m_tokens.first(m_tokens.size() - 1);
        if (m_tokens.empty())
            return m_inspection.refuse(sql::noStatement());
        if (std::ranges::any_of(m_tokens, [](const Token& token) { return token.is(";"); }))
            return m_inspection.refuse(sql::severalStatements());
        if (startsOtherStatement(peek()))
            return m_inspection.refuse(sql::notAQuery());
        if (!startsQuery(peek()) && !peek().is("("))
            return fail();
        level(false);
        if (!atEnd())
            fail();
    }

private:
    /// Where the parser is between one pair of brackets.
    struct Clause {
        bool isQuery = false;
        bool inFrom = false;
        bool wantsTable = false;
    };

    bool atEnd() const { return m_at >= std::ssize(m_tokens); }

    const Token& peek(qsizetype ahead = 0) const
    {
        static const Token none;
        return m_at + ahead >= 0 && m_at + ahead < std::ssize(m_tokens) ? m_tokens[m_at + ahead] : none;
    }

    bool accept(const char* spelling)
    {
        const bool found = peek().is(spelling);
        m_at += found ? 1 : 0;
        return found;
    }

    void fail()
    {
        m_inspection.refuse(
            atEnd()
                ? sql::unreadable(Tr::tr("it ends too soon")).at(m_tokens.back().end())
                : sql::unreadable(Tr::tr("“%1” is out of place").arg(peek().text.left(40))).at(peek().from));
        m_at = std::ssize(m_tokens);
    }

    void brackets(bool holdsTables)
    {
        if (m_depth == deepestNesting || !accept("("))
            return fail();
        ++m_depth;
        level(holdsTables);
        --m_depth;
        if (!accept(")"))
            fail();
    }

    void level(bool holdsTables)
    {
        const qsizetype outerNames = m_local.size();
        const bool startsWithTable = holdsTables && !startsQuery(peek());
        Clause clause{.inFrom = startsWithTable, .wantsTable = startsWithTable};
        if (accept("with"))
            withClause();
        while (!atEnd() && !peek().is(")")) {
            if (std::exchange(clause.wantsTable, false))
                table();
            else if (peek().is("("))
                brackets(false);
            else
                follow(clause);
        }
        m_local.resize(outerNames);
    }

    void withClause()
    {
        const bool recursive = accept("recursive");
        do {
            if (!peek().isName() || !peek(1).isOneOf({"as", "("}))
                return m_inspection.refuse(sql::notAQuery());
            const QString name = m_tokens[m_at++].name();
            if (peek().is("("))
                brackets(false);
            if (!accept("as"))
                return fail();
            // Within its own query, the name is still that of a stored table.
            m_local << (recursive ? name : QString());
            brackets(false);
            m_local.last() = name;
        } while (accept(","));
        if (startsOtherStatement(peek()))
            m_inspection.refuse(sql::notAQuery());
    }

    /// Only words that cannot be a table's alias end the clause.
    bool endsFrom() const
    {
        return peek().isOneOf({"where", "group", "having", "order", "union"})
               || (peek().is("limit") && peek(1).kind == Token::Kind::Literal)
               || (peek().is("window") && peek(1).isName() && peek(2).is("as") && peek(3).is("("));
    }

    void follow(Clause& clause)
    {
        const Token& token = peek();
        const bool inIndexHint = peek(-1).is("for") && token.isOneOf({"join", "order", "group"})
                                 && peek(-2).isOneOf({"index", "key"});
        const bool inComparison = peek(-1).is("distinct") && peek(-2).isOneOf({"is", "not"});
        const bool isPlain = !peek(-1).is(".") && !inIndexHint && !inComparison;
        if (token.is(",") || (isPlain && token.isOneOf({"join", "straight_join"})))
            clause.wantsTable = clause.inFrom;
        else if (isPlain && token.is("select"))
            clause = {.isQuery = true};
        else if (isPlain && token.is("from") && clause.isQuery)
            clause.inFrom = clause.wantsTable = true;
        else if (isPlain && token.is("table") && peek(1).is("("))
            m_inspection.refuse(sql::reachesOutside("TABLE(…)").at(token.from));
        else if (isPlain && token.is("table"))
            clause.wantsTable = true;
        else if (isPlain && endsFrom())
            clause.inFrom = false;
        ++m_at;
    }

    void table()
    {
        if (peek().isOneOf({"lateral", "unnest", "json_table"}) && peek(1).is("(")) {
            ++m_at;
            return brackets(false);
        }
        if (peek().is("("))
            return brackets(true);
        if (m_mySql && accept("dual"))
            return;
        const qsizetype position = peek().from;
        QStringList path;
        do {
            if (!peek().isName())
                return fail();
            path << m_tokens[m_at++].name();
        } while (accept("."));
        if (peek().is("("))
            m_inspection.refuse(sql::reachesOutside(path.join('.')).at(position));
        else if (path.size() > 1
                 || !m_local.contains(path[0], m_mySql ? Qt::CaseSensitive : Qt::CaseInsensitive))
            m_inspection.readsTable(path, position);
    }

    std::span<const Token> m_tokens;
    bool m_mySql;
    Inspection& m_inspection;
    qsizetype m_at = 0;
    int m_depth = 0;
    /// The names that WITH clauses have defined at this point.
    QStringList m_local;
};

} // namespace

void inspectOutline(std::span<const Token> tokens, sql::Dialect dialect, Inspection& inspection)
{
    OutlineParser(tokens, dialect, inspection).statement();
}

} // namespace querent::server
