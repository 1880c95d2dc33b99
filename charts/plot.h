#pragma once

#include "charts/chart.h"
#include "charts/ticks.h"

class QValueAxis;

namespace querent::charts {

/// A chart with two axes.
class Plot : public Chart {
public:
    /// The values of the picked series, or of all, at one x.
    QString describe(const ChartPick& pick) const override;

protected:
    Plot(ChartSpec spec, const Theme& theme);

    /// From half a category before the first to half a category after the last, unless overridden.
    virtual Range positionRange() const;
    virtual Range valueRange() const = 0;
    /// Pixels drawn beyond the axes, so that a dot on one is not cut in half.
    virtual double bleed() const { return 0; }

    double heightNeeded(double width) const override;
    /// Writes both axes and the grid, with x along the bottom, and puts the series in the room that is left.
    void arrange(QRectF area, Frame& frame) override;

    /// Takes the series over.
    void add(QAbstractSeries* series);
    void place(QRectF plot, Range across, Range up);

    QPointF toPixel(QPointF value) const;
    QRectF toValues(QRectF pixels) const;
    /// The plot's whole height between two positions.
    QRectF columnBetween(double from, double to) const;

private:
    double titleWidth() const;
    double ticksWidth() const;

    QValueAxis* m_across;
    QValueAxis* m_up;
};

Range extentOf(const std::vector<ChartSeries>& series, qreal (QPointF::*coordinate)() const);

} // namespace querent::charts
