#pragma once

#include "engine/answer/result_view.h"

/// What can be said of each form of result.
namespace querent::summary {

struct Findings {
    /// Fullest first; the first that is short enough is used.
    QStringList headlines;
    /// Most telling first; empty ones are passed over. At least one must say something, or the next.
    QStringList facts;
    /// Said only where nothing else is.
    QString lastResort;
    /// The row or period most worth a closer look, if one stands out.
    QString focus;
    /// Where to look next, when splitting the result further is not the thing to do.
    QString next;
};

Findings aboutFigures(const ResultView& view);
Findings aboutRanking(const ResultView& view);
Findings aboutTimeline(const ResultView& view);
Findings aboutGrid(const ResultView& view);
Findings aboutRelation(const ResultView& view);
Findings aboutCoefficient(const ResultView& view);
Findings aboutDrivers(const ResultView& view);
Findings aboutListing(const ResultView& view);

// Each of these is empty unless the result is of its kind.
std::optional<Findings> aboutChange(const ResultView& view);
std::optional<Findings> aboutTarget(const ResultView& view);
std::optional<Findings> aboutRunningTotal(const ResultView& view);
std::optional<Findings> aboutDistribution(const ResultView& view);
std::optional<Findings> aboutGroupLeaders(const ResultView& view);
std::optional<Findings> aboutSpread(const ResultView& view);

} // namespace querent::summary
