#include "engine/core/tr.h"
#include "engine/sources/mysql/mysql.h"
#include "engine/sources/server/query_outline.h"

#include <QRegularExpression>

namespace querent::server::mysql {
namespace {

using sql::Token;
using sql::Verdict;

/// Built-in functions, and those of common plugins, that touch files, locks, sequences or other sessions.
bool touchesServer(const QString& name)
{
    static const QRegularExpression names(
        "^(load_file|sleep|benchmark|get_lock|release_(all_)?locks?|is_(free|used)_lock|(next|last|set)val"
        "|last_insert_id|uuid_short|(master|source)_(pos|gtid)_wait|binlog_gtid_pos|des_(en|de)crypt"
        "|(sys|spider|keyring|service_(get|release)|audit_(log|api)|wsrep|mroonga|wait_(for|until)"
        "|version_tokens|group_replication|asynchronous_connection|mysql_firewall)_\\w+)$");
    return names.match(name.toLower()).hasMatch();
}

void inspectCall(const Token& name, bool isQualified, Inspection& inspection)
{
    if (isQualified || touchesServer(name.name()))
        inspection.refuse(sql::reachesOutside(name.name()).at(name.from));
    else
        inspection.callsFunction(name.name(), name.from);
}

/// The words looked for are reserved, so they are names only in quotes or after a dot.
std::optional<Verdict> refusalAt(const Token& before, const Token& token, const Token& after)
{
    if (token.is("@"))
        return Verdict{Verdict::Kind::Blocked, Tr::tr("The SQL must not read or set variables.")};
    if (token.is("?"))
        return sql::holdsPlaceholder();
    // The server reads \N and a number with half an exponent in ways of its own.
    if (token.is("\\")
        || (token.kind == Token::Kind::Literal && !token.text.back().isDigit()
            && !QStringView(u".'\"").contains(token.text.back())))
        return sql::unreadable(Tr::tr("“%1” is out of place").arg(token.text.left(40)));
    if (before.is(".") && before.end() == token.from)
        return std::nullopt;
    if ((token.is("for") && after.isOneOf({"update", "share"})) || token.is("lock"))
        return locksRows();
    if (before.isOneOf({"next", "previous"}) && token.is("value") && after.is("for"))
        return sql::reachesOutside(before.text + " VALUE FOR");
    if (token.isOneOf({"into", "procedure", "update", "delete"})
        || (token.isOneOf({"insert", "replace"}) && !after.is("(")))
        return sql::notAQuery();
    return std::nullopt;
}

/// Bytes are shown as hex, but never equal that text, so the filter would quietly match nothing.
void inspectHexFilter(std::span<const Token> tokens, Inspection& inspection)
{
    static const QRegularExpression hexId(R"(^['"][[:xdigit:]-]{32,36}['"]$)");
    const std::size_t at = tokens.size() > 3 && tokens[1].is("in") && tokens[2].is("(") ? 3 : 2;
    if (tokens.size() <= at || (at == 2 && !tokens[1].is("=")) || !hexId.match(tokens[at].text).hasMatch()
        || !inspection.holdsBytes(tokens[0].name()))
        return;
    inspection.refuse({.reason = Tr::tr("%1 holds bytes, which never equal text. Write UNHEX(%2).")
                                     .arg(tokens[0].name(), QString(tokens[at].text).remove('-')),
                       .position = tokens[at].from});
}

bool isDirective(const Token& token)
{
    return token.text.startsWith("/*!") || token.text.startsWith("/*M!") || token.text.startsWith("/*+");
}

} // namespace

void inspect(const QString& sql, Inspection& inspection)
{
    std::vector<Token> tokens = sql::tokensOf(sql, sql::Dialect::MySql);
    if (const auto directive = std::ranges::find_if(tokens, isDirective); directive != tokens.end())
        return inspection.refuse({.kind = Verdict::Kind::Blocked,
                                  .reason = Tr::tr("The SQL holds a comment that the server would act on."),
                                  .position = directive->from});
    std::erase_if(tokens, [](const Token& token) { return token.kind == Token::Kind::Comment; });
    inspectOutline(tokens, sql::Dialect::MySql, inspection);
    const Token none;
    for (std::size_t at = 0; at < tokens.size(); ++at) {
        const Token& before = at > 0 ? tokens[at - 1] : none;
        const Token& after = at + 1 < tokens.size() ? tokens[at + 1] : none;
        if (const auto refusal = refusalAt(before, tokens[at], after))
            inspection.refuse(refusal->at(tokens[at].from));
        else if (tokens[at].isName() && after.is("("))
            inspectCall(tokens[at], before.is("."), inspection);
        else if (tokens[at].isName())
            inspectHexFilter(std::span(tokens).subspan(at), inspection);
    }
}

} // namespace querent::server::mysql
