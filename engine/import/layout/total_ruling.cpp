#include "engine/import/layout/total_ruling.h"

#include "engine/import/cells/ascii.h"

namespace querent::files {
namespace {

/// Among many rows with such a label, a few will equal a sum by chance.
bool addsUpByDesign(const TotalCandidate& row, const Company& company)
{
    const bool byChance = company.count > 3 && 2 * company.addingUp < company.count && !row.atFoot;
    return row.match.addsUp() && !byChance;
}

/// Too much agrees for chance, whatever the label.
bool isCompelling(const TotalCandidate& row, const Company& company)
{
    return company.mostlyAddsUp()
           || (row.addsUpSeveral()
               && (row.match.sums > 1 || (row.atFoot && row.match.rows > 2 && !row.described)));
}

Ruling doubtIfSeveralAddUp(const TotalCandidate& row, const Company& company)
{
    return addsUpByDesign(row, company) && row.match.rows > 1 ? Ruling::Doubtful : Ruling::Data;
}

Ruling ruleOnWholeLabel(const TotalCandidate& row, const Company& company, bool tableHasTotals)
{
    if (addsUpByDesign(row, company)
        && (row.match.rows > 1 || row.atFoot || row.bare || company.mostlyAddsUp()))
        return Ruling::Certain;
    const bool closing = row.atFoot && company.count <= 3 && !row.described
                         && (row.large || row.match.means > 0 || row.match.numbers == 0 || tableHasTotals);
    return row.bare || closing || company.mostlyAddsUp() ? Ruling::Unbalanced : Ruling::Doubtful;
}

Ruling ruleOnLongerLabel(const TotalCandidate& row, const Company& company)
{
    const bool likeSubtotal = row.label == TotalLabel::Trailing && row.match.rows > 1 && !row.described;
    if (addsUpByDesign(row, company)
        && (isCompelling(row, company) || row.bare || row.refers || likeSubtotal))
        return Ruling::Certain;
    if (row.bare && ((row.refers && row.large) || row.atFoot || company.mostlyAddsUp()))
        return Ruling::Unbalanced;
    return row.refers || (row.atFoot && row.large && !row.described) ? Ruling::Doubtful
                                                                     : doubtIfSeveralAddUp(row, company);
}

Ruling ruleOnStatistic(const TotalCandidate& row, bool footHasTotal)
{
    static constexpr std::string_view means[] = {"average", "avg", "mean"};
    const bool mean = isAnyWord(row.row[row.labelColumn].text, means);
    if (row.atFoot && (footHasTotal || row.bare || (mean && row.match.rows > 1 && row.match.means > 0)))
        return Ruling::Certain;
    return row.atFoot && mean ? Ruling::Doubtful : Ruling::Data;
}

} // namespace

Ruling rule(const TotalCandidate& row, const Company& company, bool tableHasTotals, bool footHasTotal)
{
    const bool addsUp = addsUpByDesign(row, company);
    switch (row.label) {
    case TotalLabel::Whole: return ruleOnWholeLabel(row, company, tableHasTotals);
    case TotalLabel::Trailing:
    case TotalLabel::Leading: return ruleOnLongerLabel(row, company);
    case TotalLabel::Statistic: return ruleOnStatistic(row, footHasTotal);
    case TotalLabel::Everything:
        return addsUp && row.match.rows > 1 && (isCompelling(row, company) || !row.described)
                   ? Ruling::Certain
                   : doubtIfSeveralAddUp(row, company);
    case TotalLabel::None: break;
    }
    const bool closing = row.atFoot && row.match.rows > 1 && row.match.large;
    if (closing && addsUp && tableHasTotals)
        return Ruling::Certain;
    if (!row.bare || row.described)
        return Ruling::Data;
    return addsUp && (closing || isCompelling(row, company)) ? Ruling::Certain
                                                             : doubtIfSeveralAddUp(row, company);
}

} // namespace querent::files
