#include "engine/explore/sql_help.h"

#include "engine/sql/spelling.h"
#include "engine/sql/tokens.h"

#include <algorithm>

namespace querent {
namespace {

using sql::Token;

constexpr qsizetype mostSqlCompletions = 50;

bool isCalled(const Token& token, const QString& name)
{
    return token.isName() && token.name().compare(name, Qt::CaseInsensitive) == 0;
}

/// Those that the statement names; with a qualifier, the one that has it as its name or alias.
std::vector<const Table*> tablesNamed(const Catalog& catalog, const std::vector<Token>& tokens,
                                      const QString& qualifier)
{
    std::vector<const Table*> named;
    for (auto token = tokens.begin(); token != tokens.end(); ++token) {
        const int table = token->isName() ? indexOfName(catalog.tables, token->name()) : -1;
        if (table < 0)
            continue;
        auto alias = token + 1;
        if (alias != tokens.end() && alias->is("AS"))
            ++alias;
        if (qualifier.isEmpty() || isCalled(*token, qualifier)
            || (alias != tokens.end() && isCalled(*alias, qualifier)))
            named.push_back(&catalog.tables[table]);
    }
    return named;
}

/// Gathers the words that go on from what was typed: those that start with it, then those that hold it.
class WordOffer {
public:
    explicit WordOffer(QString typed) : m_typed(std::move(typed)) {}

    void add(const QString& name, const QString& written)
    {
        m_isComplete |= name.compare(m_typed, Qt::CaseInsensitive) == 0;
        if (name.startsWith(m_typed, Qt::CaseInsensitive))
            m_starting << written;
        else if (m_typed.size() > 2 && name.contains(m_typed, Qt::CaseInsensitive))
            m_holding << written;
    }

    /// None once a whole word is typed, so that Enter starts a new line.
    QStringList words() const
    {
        QStringList all = m_isComplete ? QStringList() : m_starting + m_holding;
        all.removeDuplicates();
        return all.mid(0, mostSqlCompletions);
    }

private:
    QString m_typed;
    QStringList m_starting;
    QStringList m_holding;
    bool m_isComplete = false;
};

void offerTables(WordOffer& offer, const Catalog& catalog)
{
    for (const Table& table : catalog.tables)
        offer.add(table.name, catalog.paths.contains(table.name)
                                  ? sql::quoteTable(table.name, catalog.dialect, catalog.paths)
                                  : sql::readableName(table.name, catalog.dialect));
}

void offerColumns(WordOffer& offer, const Table& table, sql::Dialect dialect)
{
    for (const Column& column : table.columns)
        offer.add(column.name, sql::readableName(column.name, dialect));
}

void offerKeywords(WordOffer& offer)
{
    for (const char* keyword :
         {"SELECT", "FROM",  "WHERE", "GROUP BY", "ORDER BY", "HAVING",   "LIMIT", "JOIN", "LEFT JOIN",
          "ON",     "AS",    "AND",   "OR",       "NOT",      "IN",       "IS",    "NULL", "BETWEEN",
          "LIKE",   "CASE",  "WHEN",  "THEN",     "ELSE",     "END",      "ASC",   "DESC", "DISTINCT",
          "WITH",   "UNION", "BY",    "OVER",     "CAST",     "count",    "sum",   "avg",  "min",
          "max",    "round", "abs",   "lower",    "upper",    "coalesce", "nullif"})
        offer.add(keyword, keyword);
}

} // namespace

SqlCompletions completeSql(const Catalog& catalog, const QString& text, qsizetype cursor)
{
    std::vector<Token> before = sql::tokensOf(text.left(cursor), catalog.dialect);
    Token typed{Token::Kind::Word, cursor};
    if (!before.empty() && before.back().end() == cursor && before.back().kind != Token::Kind::Symbol) {
        typed = before.back();
        before.pop_back();
    }
    const Token last = before.empty() ? Token() : before.back();
    if (!typed.isName() || last.is("AS"))
        return {};

    const QString qualifier =
        last.is(".") && before.size() > 1 ? before[before.size() - 2].name() : QString();
    const auto tables = tablesNamed(catalog, sql::codeTokensOf(text, catalog.dialect), qualifier);
    WordOffer offer(typed.name());
    if (last.isOneOf({"FROM", "JOIN"})) {
        offerTables(offer, catalog);
        return {typed.from, offer.words()};
    }
    for (const Table* table : tables)
        offerColumns(offer, *table, catalog.dialect);
    if (qualifier.isEmpty()) {
        offerKeywords(offer);
        offerTables(offer, catalog);
        for (std::size_t table = 0; tables.empty() && table < catalog.tables.size(); ++table)
            offerColumns(offer, catalog.tables[table], catalog.dialect);
    }
    return {typed.from, offer.words()};
}

std::optional<SqlFault> findFault(const Source& source, const QString& text, const std::stop_token& stop)
{
    const std::vector<Token> tokens = sql::codeTokensOf(text, source.dialect());
    if (tokens.empty())
        return std::nullopt;
    const sql::Verdict verdict = source.check(text, stop);
    if (verdict.kind == sql::Verdict::Kind::Allowed)
        return std::nullopt;
    const auto found = std::ranges::find_if(tokens, [&](const Token& token) {
        return verdict.position ? token.end() > *verdict.position : isCalled(token, verdict.name);
    });
    // A position past the last token means that the statement ends too soon.
    const Token& token = found != tokens.end() ? *found : verdict.position ? tokens.back() : tokens.front();
    return SqlFault{verdict.reason, token.from, token.text.size()};
}

Result<QString> queryPlan(const Source& source, const QString& text, const std::stop_token& stop)
{
    const sql::Verdict verdict = source.check(text, stop);
    return verdict.kind == sql::Verdict::Kind::Allowed ? source.explain(text, stop) : Error{verdict.reason};
}

} // namespace querent
