#include "engine/planner/suggestions.h"

#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

constexpr std::int64_t mostCategoryValues = 30;
constexpr std::size_t mostCompletions = 8;
constexpr int mostWordsCompleted = 3;

/// The figure that the data is mainly about: money if there is any, else the largest table's first measure.
Term mainFigure(const Lexicon& lexicon)
{
    const Schema& schema = lexicon.schema;
    if (const std::optional<Term> money = measureFor(lexicon, "money", -1))
        return money->is(Kind::Column) ? *money : labelled(*money, "revenue");
    const std::vector<Table>& tables = schema.catalog().tables;
    const int largest = int(std::ranges::max_element(tables, {},
                                                     [](const Table& table) {
                                                         return table.origin == TableSchema::Origin::View
                                                                    ? -1
                                                                    : table.rowCount;
                                                     })
                            - tables.begin());
    for (const ColumnId id : schema.columnsOf(largest)) {
        if (schema.isMeasure(columnTerm(id)) && schema.column(id).profile.distinct > 1)
            return columnTerm(id);
    }
    return aggregate(Op::Count, rowsOf(largest));
}

Terms columnsAround(const Schema& schema, int home, const std::function<bool(const Column&)>& fits)
{
    Terms found;
    for (const int table : schema.graph().ancestors(home)) {
        for (const ColumnId id : schema.columnsOf(table)) {
            if (fits(schema.column(id)) && schema.original(table) == table)
                found.push_back(columnTerm(id));
        }
    }
    return found;
}

Terms categoriesAround(const Schema& schema, int home)
{
    return columnsAround(schema, home, [](const Column& column) {
        return column.role == Role::Category && column.type == ValueType::Text && column.profile.distinct > 1
               && column.profile.distinct <= mostCategoryValues;
    });
}

QString capitalised(QString text)
{
    return text.replace(0, 1, text.left(1).toUpper());
}

} // namespace

// These are questions for the planner, which reads English only, so they are not translated.
QStringList firstIdeas(const Lexicon& lexicon)
{
    const Schema& schema = lexicon.schema;
    if (schema.catalog().tables.empty())
        return {};
    const Term measure = mainFigure(lexicon);
    const int home = schema.home(measure);
    const bool adds = schema.additivity(measure) <= Additivity::Snapshot;
    const QString figure = measure.is(Kind::Aggregate, Op::Count)
                               ? QString("number of " + describeRows(schema, home))
                           : adds ? describe(schema, measure)
                                  : QString("average " + describe(schema, measure));
    const Terms categories = categoriesAround(schema, home);
    const auto category = [&](std::size_t rank) {
        return categories.empty() ? QString() : describe(schema, categories[rank % categories.size()]);
    };
    QStringList ideas{QString("%1 by month").arg(figure), QString("%1 by %2").arg(figure, category(0))};
    for (const Term& label : columnsAround(schema, home, [](const Column& column) {
             return column.role == Role::Label && column.profile.distinct > 5;
         })) {
        const QString things = schema.tableOfThing(label) >= 0 ? describeRows(schema, tableOf(label))
                                                               : plural(describe(schema, label));
        if (ideas.size() < 3)
            ideas << QString("top 5 %1 by %2").arg(things, figure);
    }
    if (adds)
        ideas << QString("share of %1 by %2").arg(figure, category(categories.size() - 1));
    if (const std::optional<ColumnId> date = schema.dateFor(home);
        date && schema.span(*date).first.addYears(2) <= schema.span(*date).second.addDays(31))
        ideas << QString("year over year growth in %1").arg(figure);
    ideas << QString("number of %1 by %2").arg(describeRows(schema, home), category(1))
          << QString("which %1 has the highest %2?").arg(category(2), figure)
          << QString("distribution of %1").arg(describe(schema, measure))
          << QString("%1 over time").arg(figure)
          << QString("how many %1 are there?").arg(describeRows(schema, home));
    ideas.removeIf([](const QString& idea) { return idea.endsWith(' ') || idea.contains("  "); });
    std::ranges::transform(ideas, ideas.begin(), capitalised);
    return ideas;
}

QStringList followUpIdeas(const Lexicon& lexicon, const Plan& previous)
{
    const Schema& schema = lexicon.schema;
    const int home = schema.home(combine(Kind::And, previous.outputs + previous.groups));
    if (home < 0 || !previous.splits.empty() || previous.shape == ResultMeaning::Shape::Correlation)
        return {};
    if (!previous.isSummary())
        return previous.draft.ranking
                   ? QStringList{previous.order[0].descending ? "Now the bottom 5" : "Now the top 5"}
                   : QStringList{"How many of them are there?"};
    QStringList ideas;
    const bool overTime = contains(previous.groups, Kind::TimePart, &Term::kind);
    const std::optional<ColumnId> date = schema.dateFor(home);
    if (date && std::ranges::none_of(previous.filters, isPeriod)
        && schema.span(*date).first.year() < schema.span(*date).second.year())
        ideas << QString("Only %1").arg(schema.span(*date).second.year());
    if (previous.limit)
        ideas << (previous.order[0].descending ? "Now the bottom 5" : "Now the top 5");
    if (previous.groups.size() < 2 && !previous.limit && previous.draft.analysis <= Analysis::Trend) {
        ideas << (overTime ? "Show that as growth" : "Break that down by month");
        for (const Term& category : categoriesAround(schema, home)) {
            if (!anyPart(combine(Kind::And, previous.allTerms()),
                         [&](const Term& used) { return used == category; }))
                ideas << QString(overTime || previous.groups.empty() ? "Break that down by %1"
                                                                     : "By %1 instead")
                             .arg(describe(schema, category));
        }
    }
    return ideas;
}

std::vector<Completion> completions(const Lexicon& lexicon, const QString& typed)
{
    const Schema& schema = lexicon.schema;
    const Tokens tokens = tokenise(typed.right(200));
    std::vector<Completion> found;
    for (int words = std::min<int>(mostWordsCompleted, int(tokens.size())); words > 0; --words) {
        const qsizetype from =
            std::max<qsizetype>(0, typed.size() - 200) + tokens[tokens.size() - words].start;
        const QString start = typed.mid(from);
        const auto offer = [&](const QString& text, const QString& detail) {
            const bool extends = text.size() > start.size() && text.startsWith(start, Qt::CaseInsensitive);
            if (extends && start.size() > 1 && found.size() < mostCompletions
                && !contains(found, text, &Completion::text))
                found.push_back({from, text, detail});
        };
        for (const querent::Term& term : schema.catalog().glossary.terms)
            offer(term.phrase, term.meaning);
        for (const Table& table : schema.sourceTables()) {
            offer(spokenName(table.name), Tr::tr("table"));
            for (const Column& column : table.columns) {
                if (found.size() < mostCompletions
                    && column.name.contains(start.left(1), Qt::CaseInsensitive))
                    offer(spokenName(column.name), Tr::tr("column of %1").arg(table.name));
            }
        }
        for (const ValueMatch& match : schema.catalog().values.findStarting(start, mostCompletions))
            offer(match.value, describeExactly(schema, columnTerm(match.column)));
        for (const QString& phrase : Vocabulary::instance().offered)
            offer(phrase, {});
    }
    return found;
}

} // namespace querent::planner
