#include "engine/writer/checks/checks.h"

#include <QRegularExpression>

namespace querent::writer {
namespace {

/// A call among a statement's words, by the places of its name and its closing bracket.
struct Call {
    std::size_t name = 0;
    std::size_t end = 0;
    /// In lower case, the words of its arguments that no further brackets hold.
    QStringList ownWords;
};

std::vector<Call> callsOf(const std::vector<SqlToken>& words, const QString& function)
{
    std::vector<Call> calls;
    for (std::size_t at = 0; at + 1 < words.size(); ++at) {
        if (!words[at].names(function) || words[at + 1].raw != u"(")
            continue;
        Call call{at, at + 2};
        for (int depth = 0; call.end < words.size(); ++call.end) {
            const QString& word = words[call.end].raw;
            depth += word == u"(" ? 1 : word == u")" ? -1 : 0;
            if (depth < 0)
                break;
            if (depth == 0)
                call.ownWords << word.toLower();
        }
        calls.push_back(call);
    }
    return calls;
}

QString withWordsReplaced(const QString& sql, sql::Dialect dialect,
                          const QHash<std::size_t, QString>& byPlace)
{
    std::size_t next = 0;
    return byPlace.isEmpty() ? sql : rewriteSql(sql, dialect, [&](const SqlToken& token) {
        return token.kind == SqlToken::Kind::Comment ? token.raw : byPlace.value(next++, token.raw);
    });
}

/// The format of the strftime() that a condition compares with a number, if that gives only digits.
QString formatTakenForNumber(const BoundQuery& query, const Condition& condition)
{
    static const QRegularExpression digitsOnly("^(%[YmdHMSjwWus])+$");
    const Scoped side = condition.test.arg(literalIn(condition.test.expr->args[0]) ? 1 : 0);
    const Expr& subject = *query.definition(side).value_or(side).expr;
    if (!isCall(subject, {u"strftime"}) || subject.args.empty()
        || std::holds_alternative<QString>(condition.values[0]))
        return {};
    const QString format = toText(subject.args[0].value);
    return format.contains(digitsOnly) ? format : QString();
}

} // namespace

QString withCountedTests(const QString& sql, const Evidence& evidence)
{
    static const QStringList tests{
        "=", "==", "<>", "!=", "<", ">", "<=", ">=", "like", "ilike", "in", "is", "between"};
    static const QStringList others{"case", "distinct", "select"};
    QHash<std::size_t, QString> replaced;
    for (const Call& call : callsOf(evidence.words, "count")) {
        const auto holds = [&](const QString& word) { return call.ownWords.contains(word); };
        // The arrows of JSON are no comparisons.
        const bool arrow = call.ownWords.join(QString()).contains(u"->");
        if (std::ranges::any_of(tests, holds) && std::ranges::none_of(others, holds) && !arrow) {
            replaced[call.name + 1] = "(CASE WHEN ";
            replaced[call.end] = " THEN 1 END)";
        }
    }
    return withWordsReplaced(sql, evidence.catalog().dialect, replaced);
}

QString withNumericDateParts(const QString& sql, const Evidence& evidence)
{
    if (evidence.catalog().dialect != sql::Dialect::Sqlite)
        return sql;
    QStringList formats;
    for (const Condition& condition : evidence.conditions)
        formats << formatTakenForNumber(evidence.query, condition);
    formats.removeAll(QString());
    QHash<std::size_t, QString> replaced;
    for (const Call& call : callsOf(evidence.words, "strftime")) {
        if (formats.contains(evidence.words[call.name + 2].content)) {
            replaced[call.name] = "CAST(strftime";
            replaced[call.end] = ") AS INTEGER)";
        }
    }
    return withWordsReplaced(sql, sql::Dialect::Sqlite, replaced);
}

} // namespace querent::writer
