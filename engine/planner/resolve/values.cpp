#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/planner/resolve/resolution.h"
#include "engine/planner/words/vocabulary.h"
#include "engine/planner/write/english.h"

#include <QRegularExpression>

#include <cmath>

namespace querent::planner {
namespace {

constexpr std::size_t valuesShown = 8;

QString noSuchValue(const Schema& schema, ColumnId id, const QString& value)
{
    const Column& column = schema.column(id);
    QStringList known = schema.catalog().values.examples(id, valuesShown);
    for (const ValueCount& counted : column.profile.values) {
        if (column.type != ValueType::Text && std::size_t(known.size()) < valuesShown)
            known << toText(counted.value);
    }
    const QString examples = known.size() < column.profile.distinct ? Tr::tr("Its values include %1.")
                                                                    : Tr::tr("Its values are %1.");
    return Tr::tr("%1 has no “%2”.").arg(column.name, value) + ' ' + examples.arg(listInWords(known));
}

/// In a column of lists such as "Case, Warranty", a row has "Warranty" wherever it is among the items.
void searchLists(Resolution& r, Term& condition)
{
    const Column* column = condition.is(Kind::OneOf) ? r.schema.columnIn(condition.args[0]) : nullptr;
    if (!column || column->type != ValueType::Text || condition.values.size() != 1)
        return;
    // "Seattle, Washington" is one place.
    const QStringList& name = r.schema.words(condition.args[0].column);
    if (Vocabulary::instance().anyIsA("place", name) || Vocabulary::instance().anyIsA("locality", name)
        || name.contains("place"))
        return;
    const QString wanted = toText(condition.values[0]);
    const auto isValue = [&](const QString& item) {
        return contains(r.schema.catalog().values.find(item), condition.args[0].column, &ValueMatch::column);
    };
    static const QRegularExpression separator(R"(\s*[,;|]\s*)");
    bool listed = false;
    for (const ValueCount& held : column->profile.values) {
        const QStringList items = toText(held.value).split(separator, Qt::SkipEmptyParts);
        // A search for the text would find more than the item.
        if (toText(held.value).contains(wanted, Qt::CaseInsensitive) && !items.contains(wanted))
            return;
        listed =
            listed || (items.size() > 1 && items.contains(wanted) && std::ranges::all_of(items, isValue));
    }
    if (!listed)
        return;
    r.notes << Tr::tr("%1 holds lists, so every row that lists “%2” counts.").arg(column->name, wanted);
    const Term found{
        .kind = Kind::Matches, .op = Op::Contains, .values = condition.values, .args = condition.args};
    condition = condition.negated ? negate(found) : found;
}

/// A value that is not there is said to be so, and is never counted as 0.
void checkValue(Resolution& r, Term& condition)
{
    const Column* column = condition.args.empty() ? nullptr : r.schema.columnIn(condition.args[0]);
    if (!column)
        return;
    const ColumnId id = condition.args[0].column;
    const QString first = condition.values.empty() ? QString() : toText(condition.values[0]);
    if (condition.is(Kind::Matches, Op::Is) && column->indexed
        && !contains(r.schema.catalog().values.find(first), id, &ValueMatch::column))
        r.impossible(noSuchValue(r.schema, id, first));
    if (condition.is(Kind::OneOf) && column->role == Role::Measure
        && (toNumber(condition.values[0]) > toNumber(column->profile.max)
            || toNumber(condition.values[0]) < toNumber(column->profile.min)))
        r.cost += 0.8;
    // No year is "at least 4", and no day of a month "90 or more".
    if (condition.is(Kind::Compare) && column->role != Role::Measure && column->role != Role::Key
        && column->profile.exact && numberIn(condition.args[1]) && toNumber(column->profile.min)
        && (2 * *numberIn(condition.args[1]) < *toNumber(column->profile.min)
            || *numberIn(condition.args[1]) > 2 * toNumber(column->profile.max).value_or(INFINITY)))
        r.cost += 0.8;
    // A floor that every row passes by far, or that none comes near, was likelier meant for something else.
    const bool isFloor = condition.is(Kind::Compare, Op::Greater) || condition.is(Kind::Compare, Op::AtLeast);
    if (const std::optional<double> floor = isFloor ? numberIn(condition.args[1]) : std::nullopt;
        (floor > 0 && 10 * *floor < toNumber(column->profile.min))
        || (column->profile.exact && floor > 2 * toNumber(column->profile.max).value_or(INFINITY)))
        r.cost += 0.6;
    if (!condition.is(Kind::OneOf) || column->role == Role::Measure || column->role == Role::Flag)
        return;
    for (const Value& value : condition.values) {
        const auto same = [&](const ValueCount& counted) {
            return toText(counted.value) == toText(value)
                   || (toNumber(value) && toNumber(value) == toNumber(counted.value));
        };
        const auto stored = std::ranges::find_if(column->profile.values, same);
        if (stored != column->profile.values.end() && stored->rows > 1
            && r.schema.tableOfThing(condition.args[0]) >= 0 && r.schema.table(id.table).label.size() == 1
            && r.plan.isSummary())
            r.notes << Tr::tr("%1 %2 are called “%3”, and all of them are included.")
                           .arg(QString::number(stored->rows), describeRows(r.schema, id.table),
                                toText(value));
        const bool outOfRange = column->profile.exact && toNumber(value) && toNumber(column->profile.min)
                                && (toNumber(value) < toNumber(column->profile.min)
                                    || toNumber(value) > toNumber(column->profile.max));
        const bool unlisted =
            !column->profile.values.empty() && std::ranges::none_of(column->profile.values, same);
        const bool unindexed =
            column->indexed && column->profile.values.empty()
            && !contains(r.schema.catalog().values.find(toText(value)), id, &ValueMatch::column);
        if (outOfRange && column->role == Role::Key && r.schema.isNumber(condition.args[0]))
            r.cost += 0.3;
        if (outOfRange || unlisted || unindexed)
            r.impossible(noSuchValue(r.schema, id, toText(value)));
    }
}

} // namespace

void settleValues(Resolution& r)
{
    for (Terms* terms : {&r.plan.filters, &r.plan.outputs}) {
        for (Term& term : *terms) {
            rewrite(term, [&](Term& part) {
                checkValue(r, part);
                searchLists(r, part);
            });
        }
    }
}

} // namespace querent::planner
