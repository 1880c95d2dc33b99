#include "engine/planner/resolve/resolution.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

namespace querent::planner {
namespace {

bool isUnplaced(const Term& term)
{
    return term.is(Kind::Rows) && tableOf(term) < 0;
}

std::vector<int> mentionedTables(Resolution& r)
{
    std::vector<int> tables;
    r.forEachTerm([&](Term& term) {
        for (const int table : tablesOf(term))
            addOnce(tables, table);
    });
    for (const int table : r.draft.context)
        addOnce(tables, table);
    return tables;
}

/// The only table, or the one that stacks all the others.
int soleTable(const Schema& schema)
{
    int found = -1;
    for (int table = 0; table < std::ssize(schema.catalog().tables); ++table) {
        if (schema.standInCost(table) == 0 && std::exchange(found, table) >= 0)
            return -1;
    }
    return found;
}

bool holdsPeople(const Schema& schema, int table)
{
    const QStringList& name = schema.words(table);
    return Vocabulary::instance().anyIsA("people", name)
           || (!name.isEmpty() && dictionary::namesPeople(name.last()));
}

/// Who a question is about where it says only "who".
std::optional<Term> people(Resolution& r)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    Terms found;
    for (const int table : r.schema.graph().ancestors(r.table)) {
        const bool keyedByPerson =
            r.schema.table(table).key.size() == 1
            && vocabulary.anyIsA("people", r.schema.words(ColumnId{table, r.schema.table(table).key[0]}));
        if (keyedByPerson || r.schema.table(table).label.size() > 1 || holdsPeople(r.schema, table))
            return rowsOf(table);
        for (const ColumnId id : r.schema.columnsOf(table)) {
            const QStringList& name = r.schema.words(id);
            const bool named = name.size() == 1 || vocabulary.isA("naming", name.last())
                               || vocabulary.isA("people", name.last());
            if (named && vocabulary.anyIsA("people", name) && r.schema.column(id).type == ValueType::Text)
                found.push_back(columnTerm(id));
        }
    }
    if (found.size() > 1)
        return std::nullopt;
    if (!found.empty())
        return found.front();
    // "Who lives at" is about people that the question's table does not lead to, and cannot tell which.
    for (int table = 0; table < std::ssize(r.schema.sourceTables()); ++table)
        r.cost += holdsPeople(r.schema, table) && r.cost < 0.5 ? 0.5 : 0;
    const bool personal = measureFor(r.lexicon, "age", r.table) || r.schema.catalog().tables.size() > 1
                          || !r.schema.table(r.table).label.empty();
    // "Who directed it?" is not answered by the film itself.
    const auto pins = [&](const Term& condition) {
        return condition.is(Kind::OneOf) && r.schema.hasOneRow(condition.args[0], r.table);
    };
    return personal && std::ranges::none_of(r.draft.conditions, pins) ? std::optional(rowsOf(r.table))
                                                                      : std::nullopt;
}

/// What is counted in "the most popular product": rows that each product has many of.
int countedTable(Resolution& r, const std::vector<int>& mentioned)
{
    Terms all;
    r.forEachTerm([&](Term& term) { all.push_back(term); });
    for (const Term& figure : aggregatesIn(all)) {
        const bool countsSubject = r.things().empty() && r.draft.groups.empty() && !r.draft.ranking
                                   && std::ranges::any_of(r.draft.conditions, isAggregated);
        if (figure.op == Op::Count && figure.args[0].is(Kind::Rows) && !isUnplaced(figure.args[0])
            && !countsSubject)
            return tableOf(figure.args[0]);
    }
    const Terms things =
        (r.draft.ranking && r.draft.ranking->subject ? Terms{*r.draft.ranking->subject} : Terms{})
        + r.draft.groups + r.things()
        + (r.subject() && tableOf(*r.subject()) >= 0 && std::ranges::any_of(r.draft.conditions, isAggregated)
               ? Terms{*r.subject()}
               : Terms{});
    if (things.empty() || !r.schema.hasOneRow(things.front(), r.table))
        return r.table;
    for (const int table : mentioned) {
        if (!r.schema.hasOneRow(things.front(), table))
            return table;
    }
    std::vector<int> children;
    for (const Step& step : r.schema.graph().stepsFrom(r.schema.tableOfThing(things.front()))) {
        if (!step.toParent)
            addOnce(children, step.to);
    }
    if (children.size() > 1)
        std::erase_if(children, [&](int child) { return !measureFor(r.lexicon, "money", child); });
    if (children.empty())
        return things.front().is(Kind::Column) && !r.schema.isDate(things.front()) ? r.table : -1;
    if (children.size() != 1)
        return -1;
    r.notes << Tr::tr("What was counted is %1.").arg(describeRows(r.schema, children.front()));
    return children.front();
}

/// In a table with a row a day, "the busiest day" goes by what the table counts, and not by its rows.
void assumeVolume(Resolution& r)
{
    std::optional<Ranking>& ranking = r.draft.ranking;
    const std::optional<ColumnId> date = r.schema.dateFor(r.table);
    if (ranking && ranking->key == aggregate(Op::Count, rowsOf(-1)) && r.schema.tally(r.table))
        ranking->key = r.schema.tally(r.table);
    if (!ranking || ranking->key != aggregate(Op::Count, rowsOf(-1)) || !ranking->subject
        || !(hasPart(*ranking->subject, Kind::When) || r.schema.isDate(*ranking->subject)) || !date
        || date->table != r.table || !r.schema.column(*date).profile.unique)
        return;
    for (const char* word : {"traffic", "occurrences", "quantity", "money"}) {
        if (const std::optional<Term> volume = measureFor(r.lexicon, word, r.table)) {
            ranking->key = volume;
            r.notes << Tr::tr("The ranking is by %1.").arg(describeExactly(r.schema, *volume));
            return;
        }
    }
}

/// In a file with a row for each line, a customer's name may repeat and their id does not.
void preferIds(Resolution& r, Term& count)
{
    if (!count.is(Kind::Aggregate, Op::Count) || !count.args[0].is(Kind::Column) || r.draft.distinct)
        return;
    const Term counted = count.args[0];
    const bool namesRows = r.schema.tableOfThing(counted) >= 0 && r.schema.namesEachRow(counted.column)
                           && r.schema.columnIn(counted)->profile.missing == 0;
    // "The year with the most releases" counts rows, though the year is that of release.
    const bool ownGroup =
        contains(r.draft.groups, counted) || (r.draft.ranking && r.draft.ranking->subject == counted);
    if (namesRows || ownGroup) {
        r.cost += ownGroup ? 0.8 : 0;
        count = aggregate(Op::Count, rowsOf(tableOf(counted)), count.where);
        return;
    }
    QStringList name = r.schema.words(count.args[0].column);
    if (name.size() < 2 || name.takeLast() != u"name")
        return;
    for (const ColumnId id : r.schema.columnsOf(tableOf(count))) {
        if (r.schema.words(id) == name + QStringList{"id"})
            count = labelled(aggregate(Op::Count, columnTerm(id)), describe(r.schema, count));
    }
}

} // namespace

void settleTables(Resolution& r)
{
    const std::vector<int> mentioned = mentionedTables(r);
    r.table = mentioned.empty() ? soleTable(r.schema) : r.schema.finest(mentioned);
    if (r.table < 0)
        return r.misread();
    // "Who reports to Ann" is about those who have that manager.
    if (r.schema.original(r.table) != r.table && !contains(r.draft.targets, r.table, tableOf))
        r.table = r.schema.graph().stepsFrom(r.table).front().to;
    if (r.draft.ranking && !r.draft.ranking->subject && contains(r.draft.targets, rowsOf(-1)))
        r.draft.ranking->subject = rowsOf(-1);
    const std::optional<Term> who = r.draft.asksWho ? people(r) : rowsOf(r.table);
    r.forEachTerm([&](Term& term) {
        if (isUnplaced(term) && who)
            term = *who;
        else if (isUnplaced(term))
            r.misread();
    });
    if (r.obstacle)
        return;
    assumeVolume(r);
    std::optional<int> counted;
    r.forEachTerm([&](Term& term) {
        if (anyPart(term, isUnplaced) && !counted)
            counted = countedTable(r, mentioned);
        rewrite(term, [&](Term& part) {
            part = isUnplaced(part) ? rowsOf(*counted) : part;
            preferIds(r, part);
        });
    });
    if (counted == -1)
        return r.misread();
    r.table = r.schema.finest(mentionedTables(r) + std::vector{r.table});
}

} // namespace querent::planner
