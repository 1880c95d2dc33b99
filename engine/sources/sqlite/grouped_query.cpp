#include "engine/sources/sqlite/grouped_query.h"

#include "engine/sql/keywords.h"
#include "engine/sql/tokens.h"

#include <QHash>

namespace querent::sqlite {
namespace {

using sql::Token;
using Tokens = std::span<const Token>;

std::vector<Tokens> commaSeparated(Tokens list)
{
    std::vector<Tokens> parts;
    for (std::size_t at = 0; at < list.size(); at += parts.back().size() + 1)
        parts.push_back(list.subspan(at, sql::nextAtLevel(list, at, {","}) - at));
    return parts;
}

class Splitter {
public:
    explicit Splitter(const QString& sql) : m_sql(sql) {}

    std::optional<GroupedQuery> split(Tokens tokens)
    {
        const std::size_t from = sql::nextAtLevel(tokens, 0, {"from"});
        const std::size_t group = sql::nextAtLevel(tokens, from, {"group", "union", "intersect", "except"});
        if (group + 2 >= tokens.size() || !tokens[0].is("select") || !tokens[group].is("group"))
            return std::nullopt;
        const std::size_t rest = sql::nextAtLevel(tokens, group, {"having", "order", "limit"});
        const Tokens items = tokens.first(from);
        for (const Tokens key : commaSeparated(tokens.subspan(group + 2, rest - group - 2)))
            addKey(key, commaSeparated(items.subspan(1)));
        m_query.rows = textOf(tokens.subspan(from, group - from));
        const auto isSelect = [](const Token& token) { return token.is("select"); };
        if (tokens[from + 1].isName() && tokens[from + 2].isOneOf({"where", "group"})
            && std::ranges::count_if(tokens, isSelect) == 1
            && std::ranges::count_if(tokens, [&](const Token& token) {
                   return token.is("in") && &token != &tokens.back() && !(&token)[1].is("(");
               }) == 0)
            m_query.table = textOf(tokens.subspan(from + 1, 1));
        m_query.overTallies = rewritten(items) + " FROM tallies " + rewritten(tokens.subspan(group));
        return m_foreseen ? std::optional(m_query) : std::nullopt;
    }

private:
    QString textOf(Tokens tokens) const
    {
        return tokens.empty() ? QString()
                              : m_sql.sliced(tokens.front().from, tokens.back().end() - tokens.front().from);
    }

    void addKey(Tokens key, const std::vector<Tokens>& items)
    {
        const auto valueOf = [](Tokens item) { return item.first(sql::nextAtLevel(item, 0, {"as"})); };
        if (const std::size_t place = textOf(key).toUInt(); place > 0 && place <= items.size())
            key = valueOf(items[place - 1]);
        // In ORDER BY, an alias outranks a column of the same name.
        for (const Tokens item : items) {
            const bool shadows = key.size() == 1 && !item.empty()
                                 && key[0].name().compare(item.back().name(), Qt::CaseInsensitive) == 0;
            m_foreseen &= !shadows || textOf(valueOf(item)) == textOf(key);
        }
        m_query.keys << textOf(key);
    }

    /// Replaces the aggregates, and each key that is a whole item of its list.
    QString rewritten(Tokens tokens)
    {
        QString text;
        const std::size_t having = sql::nextAtLevel(tokens, 0, {"having"});
        const std::size_t order = sql::nextAtLevel(tokens, having, {"order", "limit"});
        for (std::size_t at = 0; at < tokens.size(); ++at) {
            const Token& token = tokens[at];
            text += at > 0 && tokens[at - 1].end() < token.from ? " " : "";
            const bool startsItem = at > 0 && tokens[at - 1].isOneOf({"select", "by", ","});
            const std::size_t end =
                startsItem ? sql::nextAtLevel(tokens, at,
                                              {",", "as", "asc", "desc", "nulls", "having", "order", "limit"})
                           : at;
            m_foreseen &=
                !token.isOneOf({"over", "window", "distinct", "values", "union", "intersect", "except"})
                && (at == 0 || !token.is("select"));
            if (const qsizetype key = m_query.keys.indexOf(textOf(tokens.subspan(at, end - at))); key >= 0) {
                text += QString(" k%1 ").arg(key);
                at = end - 1;
            } else if (token.isName() && at + 1 < tokens.size() && tokens[at + 1].is("(")
                       && !isTransparent(token)) {
                const std::size_t close = sql::nextAtLevel(tokens, at + 2);
                text += aggregate(token, tokens.subspan(at + 2, close - at - 2));
                at = close;
            } else {
                // A column is compared by its declared type, which a tally lacks.
                const bool isTested = at > having && at < order && token.isName() && !isTransparent(token)
                                      && !sql::isKeyword(token.text.toLower(), sql::Dialect::Sqlite);
                m_foreseen &= !isTested && !(token.is("*") && startsItem);
                text += token.text;
            }
        }
        return text;
    }

    /// What stands before a bracket and is known to be no aggregate.
    static bool isTransparent(const Token& token)
    {
        return token.isOneOf({"round", "abs", "coalesce", "ifnull", "nullif", "cast", "select", "by",
                              "having", "and", "or", "not", "in", "when", "then", "else"});
    }

    QString aggregate(const Token& function, Tokens argument)
    {
        static const QHash<QString, QString> overTallies{
            {"count", "sum(count%1)"}, {"sum", "sum(sum%1)"},
            {"total", "total(sum%1)"}, {"avg", "(total(sum%1) / sum(count%1))"},
            {"min", "min(min%1)"},     {"max", "max(max%1)"}};
        const QString pattern = overTallies.value(function.text.toLower());
        m_foreseen &=
            !pattern.isEmpty() && commaSeparated(argument).size() == 1 && !argument[0].is("distinct");
        if (!m_foreseen)
            return {};
        // Only numbers are tallied, and count() takes anything.
        const QString amount = argument[0].is("*")    ? "1"
                               : function.is("count") ? "nullif((" + textOf(argument) + ") IS NOT NULL, 0)"
                                                      : textOf(argument);
        if (!m_query.amounts.contains(amount))
            m_query.amounts << amount;
        return pattern.arg(m_query.amounts.indexOf(amount));
    }

    const QString& m_sql;
    GroupedQuery m_query;
    bool m_foreseen = true;
};

} // namespace

std::optional<GroupedQuery> groupedQuery(const QString& sql)
{
    const QString bare = sql::bareStatement(sql, sql::Dialect::Sqlite);
    return Splitter(bare).split(sql::codeTokensOf(bare, sql::Dialect::Sqlite));
}

} // namespace querent::sqlite
