#include "engine/eval/gold.h"

#include "engine/core/tr.h"
#include "engine/sql/tokens.h"

namespace querent::eval {
namespace {

QString withNameAsText(QString query, const QString& name)
{
    std::vector<sql::Token> tokens = sql::codeTokensOf(query, sql::Dialect::Sqlite);
    std::ranges::reverse(tokens);
    for (const sql::Token& token : tokens) {
        // The guard takes what comes before a dot for a table's name.
        if (token.text.startsWith('"') && ('.' + token.name()).endsWith('.' + name))
            query.replace(token.from, token.text.size(), sql::quoteText(token.name()));
    }
    return query;
}

/// SQLite used to read an unknown "name" as text, and many published sets rest on that.
sql::Verdict checkAsSqliteOnceDid(const Source& source, QString& query, const std::stop_token& stop)
{
    for (;;) {
        sql::Verdict verdict = source.check(query, stop);
        if (verdict.kind != sql::Verdict::Kind::Invalid || source.dialect() != sql::Dialect::Sqlite)
            return verdict;
        if (const QString before = std::exchange(query, withNameAsText(query, verdict.name)); before == query)
            return verdict;
    }
}

} // namespace

Result<Gold> runGold(const Case& golden, const Source& source, std::chrono::milliseconds timeout,
                     const std::stop_token& stop)
{
    Gold gold{.accepted = golden.expected};
    // Reference SQL is only a record, and may be in another dialect.
    if (!golden.expected.empty() && !golden.referenceSql.isEmpty()) {
        if (const sql::Verdict verdict = source.check(golden.referenceSql, stop); !verdict.tables.isEmpty())
            gold.neededTables.push_back(verdict.tables);
    }
    for (QString query : golden.gold) {
        const sql::Verdict verdict = checkAsSqliteOnceDid(source, query, stop);
        Result<ResultTable> table = verdict.kind == sql::Verdict::Kind::Allowed
                                        ? source.run(query, {mostComparedRows, timeout}, stop)
                                        : Error{verdict.reason};
        if (!table)
            return Error{Tr::tr("The gold SQL does not run. %1").arg(table.error().message)};
        if (table->truncated)
            return Error{Tr::tr("The gold SQL gives more than %1 rows.").arg(mostComparedRows)};
        gold.accepted.push_back(std::move(*table));
        gold.neededTables.push_back(verdict.tables);
    }
    return gold;
}

} // namespace querent::eval
