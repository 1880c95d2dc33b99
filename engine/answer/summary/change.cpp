#include "engine/answer/summary/findings.h"
#include "engine/answer/summary/periods.h"
#include "engine/answer/summary/phrases.h"

#include <algorithm>
#include <cmath>

namespace querent::summary {
namespace {

/// Its measures are the figure before, the figure after, and the change in two forms.
bool comparesTwoPeriods(const ResultView& view)
{
    return view.measures().size() == 4;
}

/// "$120.00 (8%)": a row's change in the measure's unit and in percent, as far as the result has them.
QString sizeOfChange(const ResultView& view, Figure change)
{
    const auto& measures = view.measures();
    const auto isRelative = [&](std::size_t m) {
        return view.meaning(m).derivation == Derivation::PercentChange;
    };
    const std::size_t last = measures.back();
    const std::size_t other = measures[measures.size() - std::min<std::size_t>(measures.size(), 2)];
    if (measures.size() < 3 || isRelative(last) == isRelative(other))
        return amount(view, last, std::abs(change.value));
    const auto [absolute, relative] = isRelative(last) ? std::pair(other, last) : std::pair(last, other);
    const double gap = view.number(absolute, change.row).value_or(0);
    const double ratio = view.number(relative, change.row).value_or(0);
    const QString size = gapOf(view, absolute, gap);
    return gap * ratio > 0 ? Tr::tr("%1 (%2)").arg(size, percent(std::abs(ratio))) : size;
}

/// "revenue rose by $120.00 (8%)", then the time if one is given.
QString movement(const ResultView& view, const QString& mover, Figure change, const QString& time = {})
{
    if (change.value == 0)
        return Tr::tr("%1 did not change %2").arg(mover, time).trimmed();
    return (change.value > 0 ? Tr::tr("%1 rose by %2 %3") : Tr::tr("%1 fell by %2 %3"))
        .arg(mover, sizeOfChange(view, change), time)
        .trimmed();
}

QString comparison(const ResultView& view, const QString& label, Figure change, const QString& earlier)
{
    const bool many = isPlural(label);
    if (change.value == 0)
        return (many ? Tr::tr("%1 are the same as %2") : Tr::tr("%1 is the same as %2")).arg(label, earlier);
    const QString higher = many ? Tr::tr("%1 are %2 higher than %3") : Tr::tr("%1 is %2 higher than %3");
    const QString lower = many ? Tr::tr("%1 are %2 lower than %3") : Tr::tr("%1 is %2 lower than %3");
    return (change.value > 0 ? higher : lower).arg(label, sizeOfChange(view, change), earlier);
}

std::size_t risesIn(const std::vector<Figure>& changes)
{
    return std::ranges::count_if(changes, [](Figure change) { return change.value > 0; });
}

/// Of "revenue in 2024" beside "revenue in 2025", the "in 2024".
QString distinctPart(const QString& label, const QString& other)
{
    const auto differs = std::ranges::mismatch(label, other).in1 - label.begin();
    const qsizetype start = label.left(differs).lastIndexOf(Tr::tr(" in "));
    return label.mid(start + 1);
}

/// Of the same two, the "revenue".
QString whatChanged(const ResultView& view)
{
    const auto& measures = view.measures();
    const QString& label = view.meaning(measures.front()).label;
    const QString common = comparesTwoPeriods(view)
                               ? label.chopped(distinctPart(label, view.meaning(measures[1]).label).size())
                               : label;
    return common.isEmpty() ? Tr::tr("the figure") : common.trimmed();
}

Findings ofOneChange(const ResultView& view)
{
    const std::size_t before = view.measures()[0];
    const std::size_t after = view.measures()[1];
    const Figure change = view.figures(view.mainMeasure()).front();
    const QString& label = view.meaning(after).label;
    const QString earlier = distinctPart(view.meaning(before).label, label);

    Findings found{
        .facts = {Tr::tr("It went from %1 to %2.").arg(view.text(before, 0), view.text(after, 0))}};
    const QString whole = comparison(view, label, change, earlier);
    if (view.dimensions().empty()) {
        found.headlines = {whole, movement(view, Tr::tr("the figure"), change)};
    } else {
        found.focus = subject(view, 0);
        found.headlines = {Tr::tr("%1: %2").arg(found.focus, whole), movement(view, found.focus, change)};
        found.facts << aboutOnlyRow(view);
    }
    return found;
}

QString overallMove(const ResultView& view)
{
    if (!comparesTwoPeriods(view))
        return {};
    const std::size_t before = view.measures()[0];
    const std::size_t after = view.measures()[1];
    if (!view.isPartOfWhole(before) || !view.isPartOfWhole(after))
        return {};
    const double from = totalOf(view.figures(before));
    const double to = totalOf(view.figures(after));
    return Tr::tr("Together they went from %1 to %2.")
        .arg(amount(view, before, from), amount(view, after, to));
}

/// A change to or from a part period would pass for a real one.
std::vector<Figure> betweenWholePeriods(const ResultView& view, std::vector<Figure> changes)
{
    for (const Dimension time : view.dimensions()) {
        if (!view.isChronological(time))
            continue;
        const std::vector<std::size_t> rows = view.rowsAlong(time);
        const auto periodOf = [&](std::size_t row) -> const Value& {
            return view.table().at(row, time.column);
        };
        const auto second =
            std::ranges::find_if(rows, [&](std::size_t row) { return periodOf(row) != periodOf(rows[0]); });
        const bool startsInPart = second != rows.end() && isPartPeriod(view, time, rows[0]);
        std::erase_if(changes, [&](Figure change) {
            return isPartPeriod(view, time, change.row)
                   || (startsInPart && periodOf(change.row) == periodOf(*second));
        });
    }
    return changes;
}

std::optional<Findings> ofRankedChanges(const ResultView& view)
{
    std::vector<Figure> changes = betweenWholePeriods(view, view.figures(view.mainMeasure()));
    if (changes.size() < 2)
        return std::nullopt;
    std::ranges::stable_sort(changes, std::greater(), &Figure::value);
    const std::size_t rises = risesIn(changes);
    if (view.meaning().highestFirst == false || rises == 0)
        std::ranges::reverse(changes);
    const Figure first = changes.front();
    const Figure last = changes.back();
    Findings found{.focus = subject(view, first.row)};
    const bool leads = changes.size() > 1 && first.value != changes[1].value && first.value != 0
                       && (first.value > 0) == (first.value > last.value);
    if (leads) {
        const QString words =
            first.value > 0 ? Tr::tr("%1 rose most for %2, by %3") : Tr::tr("%1 fell most for %2, by %3");
        const bool ofAll = view.isWhole() || view.meaning().highestFirst == (first.value > 0);
        const QString headline = words.arg(whatChanged(view), found.focus, sizeOfChange(view, first));
        found.headlines << (ofAll ? headline : Tr::tr("Of these, %1").arg(headline));
    }
    found.headlines << movement(view, found.focus, first);
    found.facts << Tr::tr("%1 rose. At the other end, %2.")
                       .arg(someOf(rises, changes.size(),
                                   view.dimensions().size() == 1 ? rowNoun(view) : Tr::tr("figure")),
                            movement(view, subject(view, last.row), last))
                << overallMove(view);
    return found;
}

/// "Which months fell" keeps only the falls, so the sharpest matters more than the latest.
std::optional<Findings> ofOneDirection(const ResultView& view, const std::vector<Figure>& changes)
{
    const std::vector<Figure> shown = view.figures(view.mainMeasure());
    const std::size_t rises = risesIn(shown);
    if (!view.meaning().partial || changes.size() < 2 || (rises > 0 && rises < shown.size())
        || std::ranges::count(shown, 0, &Figure::value) > 0)
        return std::nullopt;
    const Dimension time = view.dimensions()[0];
    const Figure most = std::ranges::max(changes, {}, [](Figure change) { return std::abs(change.value); });
    const QString words = rises > 0 ? Tr::tr("%1 rose in %2 periods, most of all %3")
                                    : Tr::tr("%1 fell in %2 periods, most of all %3");
    const auto moved = [&](Figure change) {
        return movement(view, Tr::tr("the figure"), change, when(view, time, change.row)) + '.';
    };
    Findings found{.focus = subject(view, time, most.row)};
    for (const QString& label : {whatChanged(view), Tr::tr("the figure")})
        found.headlines << words.arg(label, QString::number(shown.size()), when(view, time, most.row));
    found.facts << partPeriodCaution(view, time, view.rowsAlong(time).back()) << moved(most)
                << moved(changes.back().row == most.row ? changes.rbegin()[1] : changes.back());
    return found;
}

std::optional<Findings> ofChangesOverTime(const ResultView& view)
{
    const Dimension time = view.dimensions()[0];
    const std::vector<std::size_t> rows = view.rowsAlong(time);
    const std::vector<Figure> changes = betweenWholePeriods(view, courseOf(view));
    if (changes.empty())
        return std::nullopt;
    if (std::optional<Findings> oneWay = ofOneDirection(view, changes))
        return oneWay;
    const auto at = [&](Figure change) { return when(view, time, change.row); };
    const Figure latest = changes.back();
    Findings found{.facts = {partPeriodCaution(view, time, rows.back())}};
    if (view.measures().size() > 1) {
        for (const QString& label : scopedLabels(view, view.meaning(view.measures().front()).label))
            found.headlines << movement(view, label, latest, at(latest));
    }
    found.headlines << movement(view, Tr::tr("the figure"), latest, at(latest));

    const auto [low, high] = std::ranges::minmax(changes, {}, &Figure::value);
    QStringList extremes;
    if (high.value > 0 && high.row != latest.row)
        extremes << Tr::tr("the largest rise was %1 %2").arg(sizeOfChange(view, high), at(high));
    if (low.value < 0 && low.row != latest.row)
        extremes << Tr::tr("the sharpest fall was %1 %2").arg(sizeOfChange(view, low), at(low));
    if (!extremes.isEmpty())
        found.facts << extremes.join("; ") + '.';
    else if (changes.size() > 1)
        found.facts << movement(view, Tr::tr("the figure"), changes.rbegin()[1], at(changes.rbegin()[1]))
                           + '.';
    found.facts << Tr::tr("It rose in %1 whose change is shown.")
                       .arg(someOf(risesIn(changes), changes.size(), Tr::tr("period")));
    found.focus = subject(view, time, (-low.value > high.value ? low : high).row);
    return found;
}

} // namespace

std::optional<Findings> aboutChange(const ResultView& view)
{
    if (view.meaning().shape != ResultMeaning::Shape::Change)
        return std::nullopt;
    switch (view.form()) {
    case ResultView::Form::Timeline: return ofChangesOverTime(view);
    case ResultView::Form::Figures:
        return comparesTwoPeriods(view) && view.number(view.measures()[0], 0)
                       && view.number(view.measures()[1], 0)
                   ? std::optional(ofOneChange(view))
                   : std::nullopt;
    default: return ofRankedChanges(view);
    }
}

} // namespace querent::summary
