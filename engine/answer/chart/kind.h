#pragma once

#include "engine/answer/chart/columns.h"

namespace querent::chart {

/// All that sets one type of chart apart. Each is a file in `kinds`.
struct Kind {
    /// With Glyphs, a kind composes its own look from marks.
    enum class Drawing { Glyphs, Figures, Table, Bars, HorizontalBars, Lines, Areas, Slices, Dots, Cells };
    enum class Series { None, Optional, Required };
    enum class Stack { None, Bars, Layers };

    /// For people: "horizontal bar chart".
    QString title;
    /// Those that suit it best, whether or not it suits the result, which has a measure.
    Columns (*columns)(const ResultView&) = nullptr;
    /// Why it would mislead, to follow "because"; empty where it fits.
    QString (*objection)(const ResultView&, const Columns&) = nullptr;
    /// Fills in the title, caption, axes and series.
    ChartSpec (*plot)(const ResultView&, const ChartChoice&, const Columns&) = nullptr;
    Drawing drawing = Drawing::Glyphs;

    bool hasAxis = true;
    bool axisIsOptional = false;
    bool severalMeasures = false;
    Series series = Series::None;
    Stack stack = Stack::None;
    bool sortable = false;
};

Kind kindOf(ChartType type);

} // namespace querent::chart
