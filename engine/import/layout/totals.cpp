#include "engine/import/layout/totals.h"

#include "engine/core/words.h"
#include "engine/import/cells/ascii.h"
#include "engine/import/cells/number.h"
#include "engine/import/layout/sums.h"

#include <map>

namespace querent::files {

struct TotalFinder::Candidate {
    Row row;
    TotalLabel label = TotalLabel::None;
    std::size_t labelColumn = 0;
    /// With the rows that it best adds up.
    Sums::Match match;
    /// Nothing but other candidates follows it.
    bool atFoot = false;
    /// It lacks cells that data has, or its label stands among numbers or dates.
    bool bare = false;
    /// The rest of its label names a column or the rows above, as in "Total North".
    bool refers = false;
    /// None of its numbers is below those of the row above.
    bool large = false;

    bool addsUpSeveral() const { return match.addsUp() && match.rows > 1; }
};

namespace {

/// How the candidates with one kind of label fared.
struct Company {
    std::size_t count = 0;
    std::size_t addingUp = 0;
    std::size_t addingUpSeveral = 0;

    bool mostlyAddsUp() const { return addingUp > 1 && addingUpSeveral > 0 && 2 * addingUp > count; }
};

} // namespace

TotalFinder::TotalFinder(const Header& header) : m_names(header.names)
{
    constexpr std::size_t mostLabelColumns = 4;
    for (std::size_t column = 0; column < header.columns.size(); ++column) {
        if (header.columns[column] == Content::Number)
            m_numberColumns.push_back(column);
        if (column == 0
            || (header.columns[column] != Content::Number && m_labelColumns.size() < mostLabelColumns))
            m_labelColumns.push_back(column);
    }
}

std::pair<TotalLabel, std::size_t> TotalFinder::labelOf(const Row& row) const
{
    // Where the row's first cells are empty, its label may stand anywhere.
    const std::size_t first = row.firstFilled();
    std::pair best(totalLabelOf(row[first].text), first);
    for (const std::size_t column : m_labelColumns) {
        const TotalLabel label = column > first ? totalLabelOf(row[column].text) : TotalLabel::None;
        if (label != TotalLabel::None && (best.first == TotalLabel::None || label < best.first))
            best = {label, column};
    }
    return best;
}

bool TotalFinder::lacksLabels(const Row& row, std::size_t apartFrom) const
{
    return std::ranges::all_of(
        m_labelColumns, [&](std::size_t column) { return column == apartFrom || row[column].empty(); });
}

bool TotalFinder::isCandidate(const Row& row) const
{
    return !m_numberColumns.empty()
           && (lacksLabels(row, row.size()) || labelOf(row).first != TotalLabel::None);
}

/// A total adds up the rows since an earlier total or the top, or else the rows below it.
void TotalFinder::compareSums(const TableLayout& table, std::vector<Candidate>& candidates) const
{
    std::vector<Sums> between(candidates.size() + 1, Sums(m_numberColumns));
    for (std::size_t batch = 0, next = 0; batch < table.batchCount(); ++batch) {
        for (const Row& row : table.batch(batch)) {
            if (next < candidates.size() && candidates[next].row.index() == row.index())
                ++next;
            else
                between[next].add(row);
        }
    }
    Sums below(m_numberColumns);
    for (const Sums& sums : between)
        below += sums;

    constexpr std::size_t mostGroupsTried = 64;
    Sums above(m_numberColumns);
    std::vector<Sums> groupStarts{above};
    for (std::size_t index = 0; index < candidates.size(); ++index) {
        Candidate& candidate = candidates[index];
        above += between[index];
        below = below - between[index];
        const auto tryOn = [&](const Sums& sums) {
            const Sums::Match match = sums.compare(candidate.row);
            if (std::tuple(match.sums, match.means, match.rows)
                > std::tuple(candidate.match.sums, candidate.match.means, candidate.match.rows))
                candidate.match = match;
        };
        for (std::size_t back = 1; back <= std::min(groupStarts.size(), mostGroupsTried); ++back)
            tryOn(above - groupStarts[groupStarts.size() - back]);
        tryOn(above);
        if (candidate.label != TotalLabel::None) {
            tryOn(between[index + 1]);
            tryOn(below);
        }
        candidate.atFoot = below.compare(candidate.row).rows == 0;
        if (candidate.match.addsUp() || candidate.label == TotalLabel::Whole)
            groupStarts.push_back(above);
        else if (candidate.label != TotalLabel::Statistic || !candidate.atFoot)
            above.add(candidate.row);
    }
}

void TotalFinder::lookAround(const TableLayout& table, Candidate& candidate) const
{
    const Row& row = candidate.row;
    std::size_t index = row.index();
    while (index > table.firstRow
           && (index == row.index() || std::ranges::binary_search(table.skipped, index)))
        --index;
    const Row neighbour =
        table.band.row(index == row.index() ? std::min(index + 1, table.endRow - 1) : index);
    const Content usual = contentOf(neighbour[candidate.labelColumn]);
    candidate.bare =
        (isValue(usual) && candidate.label != TotalLabel::None)
        || (lacksLabels(row, candidate.labelColumn) && !lacksLabels(neighbour, candidate.labelColumn));
    candidate.large = std::ranges::all_of(m_numberColumns, [&](std::size_t column) {
        const std::optional<WrittenNumber> own = readNumber(row[column]);
        const std::optional<WrittenNumber> other = readNumber(neighbour[column]);
        return !own || !other || own->toDouble(DecimalMark::Point) > other->toDouble(DecimalMark::Point);
    });
    if (candidate.label != TotalLabel::Leading && candidate.label != TotalLabel::Trailing)
        return;
    static const QStringList linkingWords{"for",     "of",    "all",      "amount", "sales",
                                          "revenue", "costs", "expenses", "income", "due"};
    const QStringList words = splitName(row[candidate.labelColumn].toString());
    const QString rest =
        (candidate.label == TotalLabel::Leading ? words.mid(1) : words.mid(0, words.size() - 1))
            .join(QString());
    const auto isRest = [&](const QString& text) { return foldText(text) == rest; };
    candidate.refers = linkingWords.contains(words.value(1)) || std::ranges::any_of(m_names, isRest)
                       || std::ranges::any_of(m_labelColumns, [&](std::size_t column) {
                              return isRest(neighbour[column].toString());
                          });
}

/// "World" above the countries cannot be told from a country, but its size gives it away.
void TotalFinder::findUnlabelledGrandTotal(const TableLayout& table, Totals& totals) const
{
    constexpr std::size_t fewestRows = 5;
    if (table.batchCount() != 1 || table.rowCount() < fewestRows || !totals.certain.empty())
        return;
    const std::vector<Row> rows = table.batch(0);
    Sums all(m_numberColumns);
    for (const Row& row : rows)
        all.add(row);
    for (const Row& row : {rows.front(), rows.back()}) {
        Sums own(m_numberColumns);
        own.add(row);
        const Sums::Match match = (all - own).compare(row);
        if (match.sums > 0 && match.sums == match.numbers && totals.doubtful.empty()
            && totals.unbalanced.empty())
            totals.doubtful.push_back(row.index());
    }
}

Totals TotalFinder::judge(const TableLayout& table, const std::vector<std::size_t>& rows) const
{
    std::vector<Candidate> candidates;
    for (const std::size_t index : rows) {
        const Row row = table.band.row(index);
        const auto [label, column] = labelOf(row);
        candidates.push_back({row, label, label == TotalLabel::None ? row.size() : column});
    }
    if (!candidates.empty())
        compareSums(table, candidates);
    std::map<TotalLabel, Company> companies;
    for (Candidate& candidate : candidates) {
        Company& company = companies[candidate.label];
        ++company.count;
        company.addingUp += candidate.match.addsUp();
        company.addingUpSeveral += candidate.addsUpSeveral();
    }

    Totals totals;
    bool footHasTotal = false;
    for (Candidate& candidate : candidates) {
        lookAround(table, candidate);
        const Company& company = companies[candidate.label];
        const Sums::Match& match = candidate.match;
        // Among many rows with such a label, a few will equal a sum by chance.
        const bool byChance = company.count > 3 && 2 * company.addingUp < company.count && !candidate.atFoot;
        const bool strong =
            candidate.addsUpSeveral() && (match.sums > 1 || (candidate.atFoot && match.rows > 2));
        bool certain = false;
        bool evident = false;
        bool doubtful = candidate.addsUpSeveral() && !byChance;
        switch (candidate.label) {
        case TotalLabel::Whole:
            certain = match.addsUp() && !byChance
                      && (match.rows > 1 || candidate.atFoot || candidate.bare || company.mostlyAddsUp());
            evident = candidate.bare || company.mostlyAddsUp()
                      || (candidate.atFoot && company.count <= 3
                          && (candidate.large || match.means > 0 || !totals.certain.empty()));
            doubtful = true;
            break;
        case TotalLabel::Trailing:
        case TotalLabel::Leading:
            certain = match.addsUp() && !byChance
                      && (strong || candidate.bare || candidate.refers || company.mostlyAddsUp()
                          || (candidate.label == TotalLabel::Trailing && match.rows > 1));
            evident = candidate.bare && (candidate.refers || candidate.atFoot || company.mostlyAddsUp());
            doubtful = doubtful || candidate.refers || (candidate.atFoot && candidate.large);
            break;
        case TotalLabel::Everything:
            certain = doubtful && (strong || candidate.bare || match.rows > 2 || company.mostlyAddsUp());
            break;
        case TotalLabel::Statistic:
            certain = candidate.atFoot
                      && (footHasTotal || candidate.bare
                          || (match.rows > 2 && match.means == match.numbers && match.means > 0
                              && isWord(candidate.row[candidate.labelColumn].text, "average")));
            doubtful = candidate.atFoot && match.means > 0;
            break;
        case TotalLabel::None:
            certain = candidate.bare && match.addsUp() && !byChance && (strong || company.mostlyAddsUp());
            doubtful = doubtful && candidate.bare;
            break;
        }
        footHasTotal = footHasTotal || (candidate.atFoot && (certain || evident));
        if (certain || evident || doubtful)
            (certain   ? totals.certain
             : evident ? totals.unbalanced
                       : totals.doubtful)
                .push_back(candidate.row.index());
    }
    findUnlabelledGrandTotal(table, totals);
    return totals;
}

} // namespace querent::files
