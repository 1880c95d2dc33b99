#include "engine/planner/resolve/resolution.h"

#include "engine/core/tr.h"
#include "engine/planner/link/concepts.h"
#include "engine/planner/resolve/measures.h"
#include "engine/planner/words/dictionary.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

#include <numeric>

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

/// Who a question is about where it says only "who".
std::optional<Term> people(Resolution& r)
{
    const Vocabulary& vocabulary = Vocabulary::instance();
    Terms found;
    for (const int table : r.schema.graph().ancestors(r.table)) {
        const bool keyedByPerson =
            r.schema.table(table).key.size() == 1
            && vocabulary.anyIsA("people", r.schema.words(ColumnId{table, r.schema.table(table).key[0]}));
        if (keyedByPerson || r.schema.table(table).label.size() > 1 || r.schema.holdsPeople(table))
            return rowsOf(table);
        for (const ColumnId id : r.schema.columnsOf(table)) {
            const QStringList& name = r.schema.words(id);
            if (name.isEmpty())
                continue;
            const bool named = name.size() == 1 || vocabulary.isA("naming", name.last())
                               || vocabulary.isA("people", name.last());
            const bool ranksDoers = r.draft.ranking && !r.schema.column(id).profile.unique
                                    && r.schema.column(id).profile.distinct > 3
                                    && ((name.last() == u"by" && !vocabulary.isA("participle", name[0]))
                                        || (name.size() == 1 && dictionary::namesPeople(name[0])));
            if (((named && vocabulary.anyIsA("people", name)) || ranksDoers)
                && r.schema.column(id).type == ValueType::Text && !r.schema.isFlag(columnTerm(id)))
                found.push_back(columnTerm(id));
        }
    }
    // An employee is likelier meant than a merchant.
    const auto isPerson = [&](const Term& name) {
        return vocabulary.anyIsA("people", r.schema.words(name.column));
    };
    if (std::ranges::any_of(found, isPerson))
        std::erase_if(found, std::not_fn(isPerson));
    if (found.size() > 1)
        return std::nullopt;
    if (!found.empty()) {
        if (r.schema.columnIn(found.front())->profile.missing > 0)
            r.draft.conditions.push_back(negate(combine(Kind::Missing, {found.front()})));
        return found.front();
    }
    // "Who invested the most", in a file of one firm for each year.
    const Table& own = r.schema.table(r.table);
    if (r.draft.ranking && r.schema.sourceTables().size() == 1 && own.key.size() == 2) {
        for (const int column : own.key) {
            if (own.columns[column].type == ValueType::Text
                && own.columns[own.key[0] + own.key[1] - column].role == Role::Time)
                return columnTerm({r.table, column});
        }
    }
    // "Who works in Finance" is about the one table of people.
    std::vector<int> tables(r.schema.sourceTables().size());
    std::iota(tables.begin(), tables.end(), 0);
    std::erase_if(tables, [&](int table) { return !r.schema.holdsPeople(table); });
    if (tables.size() == 1 && !r.draft.ranking && r.schema.graph().distances(r.table)[tables[0]] > 0) {
        r.cost += 0.2;
        return rowsOf(tables[0]);
    }
    // "Who lives at" is about people that the question's table does not lead to, and cannot tell which.
    r.cost += tables.empty() ? 0 : 0.5;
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

    if (!ranking || ranking->key != aggregate(Op::Count, rowsOf(-1)) || !ranking->subject)
        return;
    const Term& subject = *ranking->subject;
    const bool evenDates = date && date->table == r.table && r.schema.repeatsEvenly(*date);
    const bool evenThings =
        r.schema.sourceTables().size() == 1 && std::ranges::all_of(r.draft.conditions, isPeriod)
        && (subject.is(Kind::Rows) || (subject.is(Kind::Column) && r.schema.repeatsEvenly(subject.column)));
    const bool even = hasPart(subject, Kind::When) || r.schema.isDate(subject) ? evenDates : evenThings;
    if (!even)
        return;
    for (const char* word : {"traffic", "occurrences", "quantity", "output", "money"}) {
        if (const std::optional<Term> volume = measureFor(r.lexicon, word, r.table)) {
            ranking->key = volume;
            r.notes << Tr::tr("The ranking is by %1.").arg(describeExactly(r.schema, *volume));
            return;
        }
    }
}

/// Where each row stands for many cases, "how many" and "what share" are about the cases.
void countCases(Resolution& r)
{
    const std::optional<Term> tally = r.schema.sourceTables().size() == 1 ? r.schema.tally(0) : std::nullopt;
    bool named = false;
    r.forEachTerm(
        [&](Term& term) { named = named || anyPart(term, [&](const Term& part) { return part == tally; }); });
    if (!tally || named || r.schema.additivity(*tally) == Additivity::Rate
        || r.schema.unit(*tally).kind == Unit::Kind::Money)
        return;
    r.forEachTerm([&](Term& term) {
        rewrite(term, [&](Term& part) {
            if (part == aggregate(Op::Count, rowsOf(-1), part.where) && part.args[0].label.isEmpty()) {
                part = aggregate(Op::Sum, *tally, part.where);
                r.notes << Tr::tr("What was counted is %1.").arg(describeExactly(r.schema, *tally));
            }
        });
    });
}

/// In a file with a row for each line, a customer's name may repeat and their id does not.
void preferIds(Resolution& r, Term& count)
{
    if (!count.is(Kind::Aggregate, Op::Count) || !count.args[0].is(Kind::Column) || r.draft.distinct)
        return;
    const Term counted = count.args[0];
    const bool ownKey = r.schema.sourceTables().size() == 1 && r.schema.hasRole(counted, Role::Key)
                        && r.schema.columnIn(counted)->profile.unique;
    const bool namesRows = r.schema.tableOfThing(counted) >= 0
                           && (r.draft.ranking || !r.countsRepeats(counted))
                           && (ownKey || r.schema.namesEachRow(counted.column))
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
    if (name.size() < 2 || name.takeLast() != u"name" || r.draft.duplicates)
        return;
    for (const ColumnId id : r.schema.columnsOf(tableOf(count))) {
        if (r.schema.words(id) == name + QStringList{"id"})
            count = labelled(aggregate(Op::Count, columnTerm(id), count.where), describe(r.schema, count));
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
    // "The managers" are only those who have someone to manage.
    else if (r.schema.original(r.table) != r.table && mentioned.size() == 1)
        addOnce(r.draft.context, r.schema.graph().stepsFrom(r.table).front().to);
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
    countCases(r);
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
