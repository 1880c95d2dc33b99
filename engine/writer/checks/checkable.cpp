#include "engine/writer/checks/checks.h"

namespace querent::writer {
namespace {

/// Whether an ON or a USING comes before the next join or clause.
bool hasOwnCondition(const std::vector<SqlToken>& words, std::size_t join)
{
    static const QStringList endings{"join",  "where", "group",     "order",
                                     "limit", "union", "intersect", "except"};
    int depth = 0;
    for (std::size_t at = join + 1; at < words.size() && depth >= 0; ++at) {
        const QString word = words[at].raw.toLower();
        depth += word == u"(" ? 1 : word == u")" ? -1 : 0;
        if (depth == 0 && (word == u"on" || word == u"using" || endings.contains(word)))
            return !endings.contains(word);
    }
    return false;
}

} // namespace

std::optional<sql::Select> checkableTree(const Source& source, const QString& sql)
{
    if (auto tree = source.parse(sql))
        return tree;
    // SQLite and MySQL allow a JOIN with no ON, and SQLite a date() with modifiers.
    const std::vector<SqlToken> words = sqlWords(sql, source.dialect());
    std::size_t next = 0;
    return source.parse(rewriteSql(sql, source.dialect(), [&](const SqlToken& token) -> QString {
        if (token.kind == SqlToken::Kind::Comment)
            return token.raw;
        const std::size_t at = next++;
        if (token.names("date") && next < words.size() && words[next].raw == u"(")
            return "date_with_modifiers";
        const bool bareJoin =
            token.names("join") && at > 0 && !words[at - 1].names("cross") && !hasOwnCondition(words, at);
        return bareJoin ? "CROSS JOIN" : token.raw;
    }));
}

} // namespace querent::writer
