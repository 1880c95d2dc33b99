#include "engine/sources/planned_guard.h"

#include "engine/sql/guard.h"
#include "engine/sql/tokens.h"

namespace querent {
namespace {

using sql::Token;

bool opensTable(std::span<const Token> tokens, std::size_t at)
{
    const bool inExpression = tokens[at - 1].is("distinct") || (at >= 3 && tokens[at - 3].is("extract"));
    return tokens[at].isOneOf({"from", "join"}) && !inExpression && !tokens[at + 1].is("(");
}

const TableSchema* tableAt(std::span<const Token> tokens, const std::vector<TableSchema>& tables)
{
    const bool hasSchema = tokens.size() > 2 && tokens[1].is(".");
    const QString name = tokens[0].name();
    const auto found = std::ranges::find_if(tables, [&](const TableSchema& table) {
        return hasSchema ? table.onServer && table.onServer->path.schema == name
                               && table.onServer->path.table == tokens[2].name()
                         : table.name == name;
    });
    const bool isCall = tokens.size() > 1 && tokens[1].is("(");
    return found == tables.end() || isCall ? nullptr : &*found;
}

/// Empty unless it is plainly one query that reads only the source's own tables.
std::optional<QStringList> tablesPlainlyRead(const std::vector<Token>& tokens,
                                             const std::vector<TableSchema>& tables)
{
    const auto isForeign = [](const Token& token) {
        return token.is(";") || token.kind == Token::Kind::Comment;
    };
    if (tokens.empty() || !tokens[0].isOneOf({"select", "with"}) || std::ranges::any_of(tokens, isForeign))
        return std::nullopt;
    QStringList defined;
    QStringList read;
    for (std::size_t at = 1; at + 1 < tokens.size(); ++at) {
        if (tokens[at].is("as") && tokens[at + 1].is("("))
            defined << tokens[at - 1].name();
        if (!opensTable(tokens, at))
            continue;
        const TableSchema* table = tableAt(std::span(tokens).subspan(at + 1), tables);
        // Only the source knows which tables a user's view reads.
        if (table ? table->origin == TableSchema::Origin::View : !defined.contains(tokens[at + 1].name()))
            return std::nullopt;
        if (table && !read.contains(table->name))
            read << table->name;
    }
    return read;
}

} // namespace

sql::Verdict checkPlanned(const Source& source, const QString& sql, const std::stop_token& stop)
{
    const auto tables = sql::refuseUnparsable(sql)
                            ? std::nullopt
                            : tablesPlainlyRead(sql::tokensOf(sql, source.dialect()), source.tables());
    return tables ? sql::Verdict{sql::Verdict::Kind::Allowed, {}, *tables} : source.check(sql, stop);
}

} // namespace querent
