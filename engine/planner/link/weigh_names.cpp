#include "engine/planner/link/link.h"

#include "engine/core/words.h"

namespace querent::planner {
namespace {

/// "Sales" is an amount before it is the rows of a table called sales, unless they are being counted.
void preferColumn(const Schema& schema, const Lattice& lattice, Phrase& rows)
{
    if (wholeNumberAt(lattice, rows.begin - 1))
        return;
    const bool ofThings =
        rows.plural && lattice.word(rows.end - 1) != u"sales"
        && lattice.isAnyOf(rows.begin - 2, {u"percent", u"percentage", u"proportion", u"fraction"});
    rows.cost -= ofThings && rows.cost > 0.3 ? 0.2 : 0;
    const bool counted =
        ofThings || lattice.word(rows.begin - 1) == u"many" || lattice.word(rows.begin - 2) == u"number";
    for (const Phrase& other : lattice.phrases) {
        if (!other.spansSame(rows) || !other.isTerm() || other.cost >= 0.5
            || tableOf(*other.term) != tableOf(*rows.term))
            continue;
        const bool spelledOut = other.is(Kind::Column) && other.isExact();
        const bool measure = schema.isMeasure(*other.term);
        // In a file called "country figures", with many rows for each, "countries" is still the column.
        if (!rows.isExact() && other.is(Kind::Column) && !measure && other.cost < 0.3
            && schema.columnIn(*other.term)->profile.distinct * 2
                   < schema.table(tableOf(*rows.term)).rowCount)
            rows.cost = std::max(rows.cost, other.cost + 0.4);
        if (measure ? spelledOut || !counted
                    : spelledOut && !(rows.plural && schema.columnIn(*other.term)->profile.unique))
            rows.cost = std::max(rows.cost, other.cost + (measure && spelledOut && !counted ? 0.7 : 0.05));
    }
}

/// "Each type", after "card type codes", is that column again.
bool repeatsLongerName(const Lattice& lattice, const Phrase& brief)
{
    const QString head = singular(lattice.word(brief.end - 1));
    const auto isFullName = [&](const Phrase& full) {
        const bool apart = full.end <= brief.begin || full.begin >= brief.end;
        return apart && full.isTerm() && full.term == brief.term && full.cost < 0.3
               && full.length() > brief.length() && lattice.words(full.begin, full.end).contains(head);
    };
    const auto isExactRival = [&](const Phrase& other) {
        return other.isTerm() && other.spansSame(brief) && other.isExact();
    };
    return lattice.any(isFullName) && !lattice.any(isExactRival);
}

/// A word that names a table or column is unlikely to be a value, and less likely still to be a part of one.
void preferName(const Lattice& lattice, Phrase& value)
{
    const bool fragment = value.cost > 0.7;
    const bool named = lattice.any([&](const Phrase& name) {
        return (name.is(Kind::Rows) || name.is(Kind::Column)) && name.covers(value)
               && name.cost < (fragment ? 0.6 : 0.3);
    });
    if (named)
        value.cost += fragment ? 2 : 0.3;
}

/// The words of "claim payments", where a table has just that name, are seldom meant one by one.
bool splitsTableName(const Lattice& lattice, const Phrase& part)
{
    return lattice.any([&](const Phrase& whole) {
        return whole.is(Kind::Rows) && whole.isExact() && whole.length() > part.length() && whole.covers(part)
               && whole.end == part.end && tableOf(*whole.term) != tableOf(*part.term);
    });
}

/// No column's name can stand in "the paid ones", or after "each" as its verb.
bool isMisplaced(const Schema& schema, const Lattice& lattice, const Phrase& name)
{
    return (lattice.word(name.end) == u"ones" && name.is(Kind::Column) && !schema.isFlag(*name.term))
           || (name.verbal && schema.isMeasure(*name.term) && lattice.word(name.begin - 1) == u"each");
}

/// In "annual leave", beside a column of leave types, "annual" is one of them and no grain.
bool namesKind(const Schema& schema, const Lattice& lattice, const Phrase& grain)
{
    return lattice.any([&](const Phrase& value) {
        return value.is(Kind::OneOf) && value.spansSame(grain) && value.term->args[0].is(Kind::Column)
               && schema.words(value.term->args[0].column).contains(singular(lattice.word(grain.end)));
    });
}

} // namespace

void weighNames(const Schema& schema, Lattice& lattice)
{
    const std::vector<int> named = lattice.namedTables();
    for (Phrase& phrase : lattice.phrases) {
        // The columns of a view or of a stacked part are as likely as any, once it is named.
        if (const int table = phrase.is(Kind::Column) ? tableOf(*phrase.term) : -1;
            contains(named, table) && schema.original(table) == table)
            phrase.cost -= schema.standInCost(table);
        if (phrase.isTerm() && !phrase.isCondition() && tableOf(*phrase.term) >= 0)
            phrase.cost += (splitsTableName(lattice, phrase) ? 0.5 : 0)
                           + (isMisplaced(schema, lattice, phrase) ? 1.2 : 0);
        if (phrase.is(Cue::Periodic) && namesKind(schema, lattice, phrase))
            phrase.cost += 1;
        else if (phrase.is(Kind::Rows))
            preferColumn(schema, lattice, phrase);
        else if (phrase.is(Kind::Column) && repeatsLongerName(lattice, phrase))
            phrase.cost = std::min(phrase.cost, 0.2);
        else if (phrase.is(Kind::OneOf) && tableOf(*phrase.term) >= 0)
            preferName(lattice, phrase);
    }
}

} // namespace querent::planner
