#include "engine/planner/schema/schema.h"
#include "engine/planner/words/vocabulary.h"

namespace querent::planner {

bool Schema::isMoney(const Term& term) const
{
    if (!isMeasure(term) || unit(term).kind != Unit::Kind::Plain || !term.is(Kind::Column))
        return isQuantity(term) && unit(term).kind == Unit::Kind::Money;
    const QStringList& name = words(term.column);
    const bool hasCents = columnIn(term)->type != ValueType::Integer;
    return !ownUnit(term) && additivity(term) != Additivity::Rate
           && (name.contains("amount") || (hasCents && Vocabulary::instance().anyIsA("summing", name)));
}

std::optional<Term> Schema::largestAmount(int table) const
{
    std::vector<ColumnId> amounts = columnsOf(table);
    std::erase_if(amounts, [&](ColumnId id) {
        const Term amount = columnTerm(id);
        return !isMoney(amount) || additivity(amount) == Additivity::Snapshot;
    });
    if (amounts.empty())
        return std::nullopt;
    return columnTerm(
        std::ranges::max(amounts, {}, [&](ColumnId id) { return toNumber(column(id).profile.max); }));
}

bool Schema::isIncidental(const Term& amount) const
{
    constexpr double timesLarger = 4;
    if (!amount.is(Kind::Column) || !Vocabulary::instance().anyIsA("incidental", words(amount.column)))
        return false;
    const std::optional<Term> largest = largestAmount(tableOf(amount));
    return largest
           && timesLarger * toNumber(columnIn(amount)->profile.max).value_or(0)
                  < toNumber(columnIn(*largest)->profile.max);
}

std::optional<Term> Schema::formulaOf(const Term& rate) const
{
    static const QHash<QString, QString> shortForms{
        {"ctr", "click per impression"}, {"cpc", "cost per click"}, {"cpa", "cost per conversion"}};
    if (!rate.is(Kind::Column))
        return std::nullopt;
    const QString name = words(rate.column).join(' ').remove("average ");
    const QStringList sides = shortForms.value(name, name).split(" per ");
    Terms parts;
    for (const QString& side : sides.size() == 2 ? sides : QStringList()) {
        for (const ColumnId id : columnsOf(tableOf(rate))) {
            const QString own = words(id).join(' ');
            if ((own == side || Vocabulary::instance().abbreviations.value(own).contains(side))
                && isMeasure(columnTerm(id)) && additivity(columnTerm(id)) == Additivity::Flow)
                parts.push_back(columnTerm(id));
        }
    }
    // The quotient is a fraction, though the column may be kept in percent.
    const bool inPercent = unit(rate).kind == Unit::Kind::Percent;
    if (parts.size() != 2 || parts[0] == parts[1])
        return std::nullopt;
    return labelled(arithmetic(Op::Divide, parts[0], parts[1]), name,
                    inPercent ? Unit{Unit::Kind::Fraction} : unit(rate));
}

} // namespace querent::planner
