#include "engine/planner/schema/name_words.h"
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

std::optional<Term> Schema::currencyOf(const Term& amount) const
{
    if (!hasRole(amount, Role::Measure) || !unit(amount).currency.isEmpty() || ownUnit(amount))
        return std::nullopt;
    const QStringList& name = words(amount.column);
    for (const ColumnId id : columnsOf(tableOf(amount))) {
        const qsizetype at = words(id).indexOf("currency");
        if (at < 0 || column(id).type != ValueType::Text || column(id).profile.distinct < 2)
            continue;
        // A "fee currency" is that of the fee alone.
        const bool isItsOwn = at > 0 && name.contains(words(id)[at - 1]);
        const bool isGeneral = at == 0 || standsForOwner(words(id)[0], words(id.table));
        const bool priced =
            isMoney(amount) || mayBeMoney(amount) || name.contains("price") || name.contains("salary");
        if (isItsOwn || (isGeneral && priced && !Vocabulary::instance().anyIsA("converting", name)))
            return columnTerm(id);
    }
    return std::nullopt;
}

std::optional<Term> Schema::converted(const Term& amount) const
{
    if (!currencyOf(amount))
        return std::nullopt;
    for (const ColumnId id : columnsOf(tableOf(amount))) {
        const std::optional<UnitWord> own =
            isMeasure(columnTerm(id)) ? ownUnit(columnTerm(id)) : std::nullopt;
        const bool inOne =
            (own && own->kind == u"money") || Vocabulary::instance().anyIsA("converting", words(id));
        if (inOne && isMeasure(columnTerm(id)) && words(id).contains(words(amount.column).last()))
            return columnTerm(id);
    }
    return std::nullopt;
}

bool Schema::isSignedAmount(const Term& amount) const
{
    const Column* own = columnIn(amount);
    const auto isBalance = [&](ColumnId id) { return words(id).endsWith("balance"); };
    return own && isMoney(amount) && std::ranges::any_of(columnsOf(tableOf(amount)), isBalance)
           && toNumber(own->profile.min) < 0 && toNumber(own->profile.max) > 0;
}

bool Schema::isRunningBalance(const Term& measure) const
{
    if (!measure.is(Kind::Column) || additivity(measure) != Additivity::Snapshot)
        return false;
    const std::vector<ColumnId> columns = columnsOf(tableOf(measure));
    const std::optional<ColumnId> date = dateFor(tableOf(measure));
    const auto isEntry = [&](ColumnId id) { return isSignedAmount(columnTerm(id)) && id != measure.column; };
    const auto namesAccount = [&](ColumnId id) { return words(id).contains("account"); };
    return date && !column(*date).profile.unique && std::ranges::any_of(columns, isEntry)
           && std::ranges::none_of(columns, namesAccount);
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
