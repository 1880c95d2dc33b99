#include "engine/answer/summary/findings.h"
#include "engine/answer/summary/phrases.h"

#include <QHash>

#include <algorithm>

namespace querent::summary {
namespace {

constexpr std::size_t mostNamesInHeadline = 5;

/// What a listing's rows go by: its first dimension, or else its first column.
Dimension namingColumns(const ResultView& view)
{
    return view.dimensions().empty() ? Dimension() : view.dimensions().front();
}

QString spread(const ResultView& view, std::size_t measure)
{
    const std::vector<Figure> figures = view.figures(measure);
    if (figures.empty())
        return {};
    const auto [low, high] = std::ranges::minmax(figures, {}, &Figure::value);
    const QString& label = view.meaning(measure).label;
    if (low.value == high.value)
        return {};
    const bool oneHoldsTop =
        !view.dimensions().empty() && std::ranges::count(figures, high.value, &Figure::value) == 1;
    const QString holder =
        oneHoldsTop ? Tr::tr(" (%1)").arg(view.name(namingColumns(view), high.row)) : QString();
    return Tr::tr("Among them, the range of %1 is %2 to %3%4.")
        .arg(label, view.text(measure, low.row), view.text(measure, high.row), holder);
}

QString timeSpan(const ResultView& view, Dimension time)
{
    std::vector<std::size_t> rows = view.rowsAlong(time);
    std::erase_if(rows, [&](std::size_t row) { return isNull(view.table().at(row, time.column)); });
    if (rows.empty() || view.name(time, rows.front()) == view.name(time, rows.back()))
        return {};
    return Tr::tr("By %1, they run from %2 to %3.")
        .arg(view.meaning(time.column).label, view.name(time, rows.front()), view.name(time, rows.back()));
}

QString commonestValue(const ResultView& view, Dimension dimension)
{
    QHash<QString, std::size_t> counts;
    std::size_t commonest = 0;
    std::size_t most = 0;
    for (std::size_t row = 0; row < view.rowCount(); ++row) {
        const Value& value = view.table().at(row, dimension.column);
        if (const std::size_t count = isNull(value) ? 0 : ++counts[toText(value)]; count > most) {
            most = count;
            commonest = row;
        }
    }
    if (most < 2 || dimension.width > 1)
        return {};
    return Tr::tr("%1 of the %2 share one %3: %4.")
        .arg(formatCount(most), countOf(view.rowCount(), Tr::tr("row")), view.meaning(dimension.column).label,
             view.name(dimension, commonest));
}

/// The first thing that any of the items has to say.
template <typename Items, typename Describe>
QString firstFinding(const Items& items, Describe describe)
{
    for (const auto& item : items) {
        if (QString finding = describe(item); !finding.isEmpty())
            return finding;
    }
    return {};
}

Findings aboutRecord(const ResultView& view)
{
    QStringList known;
    QStringList missing;
    for (std::size_t column = 0; column < view.table().columns.size(); ++column) {
        const QString& label = view.meaning(column).label;
        if (isNull(view.table().at(0, column)))
            missing << label;
        else
            known << Tr::tr("%1 %2 %3").arg(label, toBe(label), view.text(column, 0));
    }
    const Dimension naming = namingColumns(view);
    Findings found{.next = Tr::tr("Ask with fewer conditions to see it beside others.")};
    if (naming.width == 1 && known.size() <= 2)
        found.headlines << known.join("; ");
    found.headlines << Tr::tr("One row matches: %1").arg(view.name(naming, 0));
    if (!missing.isEmpty())
        found.facts << Tr::tr("It has no value for %1.").arg(listInWords(missing.mid(0, 3)));
    found.facts << (view.meaning().partial
                        ? Tr::tr("Only the first row was asked for; others may come close or tie.")
                        : Tr::tr("It is the only row in the result."));
    return found;
}

} // namespace

Findings aboutListing(const ResultView& view)
{
    if (view.rowCount() == 1)
        return aboutRecord(view);
    const QString count = countOf(view.rowCount(), rowNoun(view));
    Findings found{.next = Tr::tr("Add a condition to narrow the list, or count it by a category.")};
    if (view.rowCount() <= mostNamesInHeadline && !view.dimensions().empty()) {
        QStringList names;
        for (std::size_t row = 0; row < view.rowCount(); ++row)
            names << view.name(namingColumns(view), row);
        if (names.removeDuplicates() == 0)
            found.headlines << Tr::tr("%1: %2").arg(count, listInWords(names));
    }
    for (const QString& rows : scopedLabels(view, count))
        found.headlines << (view.meaning().partial ? Tr::tr("Showing %1") : Tr::tr("Found %1")).arg(rows);

    const auto& dimensions = view.dimensions();
    found.facts = {
        firstFinding(view.measures(), [&](std::size_t measure) { return spread(view, measure); }),
        firstFinding(dimensions,
                     [&](Dimension d) { return view.isChronological(d) ? timeSpan(view, d) : QString(); }),
        firstFinding(
            dimensions,
            [&](Dimension d) { return view.isChronological(d) ? QString() : commonestValue(view, d); }),
        firstFinding(view.measures(), [&](std::size_t measure) { return missingValues(view, measure); }),
        firstFinding(dimensions, [&](Dimension d) { return missingValues(view, d.column); })};
    if (found.facts.join(QString()).isEmpty()) {
        const Dimension naming = namingColumns(view);
        found.facts << Tr::tr("The list starts with %1 and ends with %2.")
                           .arg(view.name(naming, 0), view.name(naming, view.rowCount() - 1));
    }
    return found;
}

} // namespace querent::summary
