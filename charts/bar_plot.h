#pragma once

#include "charts/plot.h"

class QAbstractBarSeries;

namespace querent::charts {

/// Bars in either direction, side by side or stacked. They always start at zero.
class BarPlot : public Plot {
protected:
    /// Takes the series over, and fills it.
    BarPlot(ChartSpec spec, const Theme& theme, QAbstractBarSeries* bars);

    /// A figure to write past the end of a bar or a stack.
    struct EndLabel {
        /// The category's position and the value, as x and y.
        QPointF end;
        double value = 0;
    };

    Range valueRange() const override;
    std::vector<EndLabel> endLabels() const;
    /// How many bars stand side by side in a category.
    std::size_t barsAbreast() const;
    /// The share of a category's room that its bars take. Two or three bars would otherwise be slabs.
    double groupWidth() const;

    /// A spot for each category, and over it one for each of its bars.
    void addSpots();
    /// The pixel of a category's position and a value.
    virtual QPointF pixelOf(QPointF point) const { return toPixel(point); }

private:
    struct Bar {
        ChartPick pick;
        Range positions;
        Range values;
    };

    void measureBars();

    std::vector<Bar> m_bars;
};

} // namespace querent::charts
