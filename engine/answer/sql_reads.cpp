#include "engine/answer/sql_reads.h"

#include "engine/answer/tree_walk.h"
#include "engine/core/words.h"

#include <QSet>

namespace querent {
namespace {

/// The texts in `column = 'a'` or `column IN ('a', 'b')`, or their negations.
QStringList textsTestedBy(const sql::Expr& test)
{
    static const QStringList operators{"=", "<>", "!=", "IN", "NOT IN"};
    if (test.kind != sql::Expr::Kind::Infix || !operators.contains(test.name) || test.args.size() != 2
        || test.args[0].kind != sql::Expr::Kind::Column)
        return {};
    const sql::Expr& right = test.args[1];
    QStringList texts;
    for (const sql::Expr& operand : right.kind == sql::Expr::Kind::List ? right.args : std::vector{right}) {
        const auto* text = std::get_if<QString>(&operand.value);
        if (text && operand.kind == sql::Expr::Kind::Literal && !foldText(*text).isEmpty())
            texts << *text;
    }
    return texts;
}

/// `columns` are all that the tested name could stand for.
std::optional<AbsentValue> absence(const QString& text, const std::vector<ColumnId>& columns,
                                   const Catalog& catalog)
{
    if (columns.empty()
        || !std::ranges::all_of(columns, [&](ColumnId id) { return catalog.column(id).indexed; }))
        return std::nullopt;
    QStringList spellings;
    for (const ValueMatch& match : catalog.values.find(text)) {
        if (std::ranges::count(columns, match.column) > 0 && !spellings.contains(match.value))
            spellings << match.value;
    }
    if (spellings.contains(text))
        return std::nullopt;
    return AbsentValue{columns.front(), text, spellings.size() == 1 ? spellings.first() : QString()};
}

} // namespace

std::vector<ColumnId> columnsOf(const Catalog& catalog, const QStringList& tables)
{
    std::vector<ColumnId> ids;
    for (int table = 0; table < std::ssize(catalog.tables); ++table) {
        if (!tables.contains(catalog.tables[table].name, Qt::CaseInsensitive))
            continue;
        for (int column = 0; column < std::ssize(catalog.tables[table].columns); ++column)
            ids.push_back({table, column});
    }
    return ids;
}

std::vector<ColumnId> columnsRead(const std::optional<sql::Select>& select, const Catalog& catalog,
                                  const QStringList& tables)
{
    bool everything = !select;
    QSet<QString> names;
    if (select) {
        TreeWalk{.visitExpr = [&](const sql::Expr& expr) {
            everything |= expr.kind == sql::Expr::Kind::Star;
            if (expr.kind == sql::Expr::Kind::Column)
                names.insert(expr.name.toCaseFolded());
        }}(*select);
    }
    std::vector<ColumnId> ids = columnsOf(catalog, tables);
    std::erase_if(ids, [&](ColumnId id) {
        return !everything && !names.contains(catalog.column(id).name.toCaseFolded());
    });
    return ids;
}

std::vector<AbsentValue> absentValues(const sql::Select& select, const Catalog& catalog,
                                      const QStringList& tables)
{
    QStringList aliases;
    TreeWalk{.visit = [&](const sql::Select& query) {
        for (const sql::Item& item : query.items)
            aliases << item.alias;
    }}(select);

    std::vector<AbsentValue> absent;
    TreeWalk{.visitExpr = [&](const sql::Expr& test) {
        for (const QString& text : textsTestedBy(test)) {
            const sql::Expr& tested = test.args[0];
            std::vector<ColumnId> columns = columnsOf(catalog, tables);
            std::erase_if(columns, [&](ColumnId id) {
                return catalog.column(id).name.compare(tested.name, Qt::CaseInsensitive) != 0;
            });
            const auto found = absence(text, columns, catalog);
            if (found && !aliases.contains(tested.name, Qt::CaseInsensitive))
                absent.push_back(*found);
        }
    }}(select);
    return absent;
}

} // namespace querent
