#pragma once

#include "engine/answer/chart_spec.h"
#include "engine/answer/result_view.h"

namespace querent {

struct ChosenChart {
    ChartChoice choice;
    /// Why the type that was asked for is not the one chosen; otherwise empty.
    QString notice;
};

ChosenChart chooseChart(const ResultView& view);

/// The columns that suit this type best, whether or not it suits the result.
ChartChoice choiceOfType(ChartType type, const ResultView& view);

/// Why this chart would mislead or cannot be drawn for this result; empty where it fits.
QString objectionTo(const ChartChoice& choice, const ResultView& view);

/// As in JSON: "hbar".
QString chartTypeKey(ChartType type);

/// For people: "horizontal bar chart".
QString chartTypeTitle(ChartType type);

} // namespace querent
