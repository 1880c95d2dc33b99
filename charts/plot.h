#pragma once

#include "charts/chart.h"
#include "charts/ticks.h"

class QAbstractBarSeries;
class QValueAxis;

namespace querent::charts {

/// A chart with two axes.
class Plot : public Chart {
public:
    /// The values of every series at the x nearest to the pointer.
    QString tipAt(QPointF position) const override;

protected:
    explicit Plot(ChartSpec spec);

    /// Pixels drawn beyond the axes, so that a dot on one is not cut in half.
    virtual double bleed() const { return 0; }

    /// Takes the series over.
    void add(QAbstractSeries* series);
    void addBars(QAbstractBarSeries* bars, double width);

    Range xExtent() const;
    Range yExtent() const;
    /// From half a category before the first to half a category after the last.
    Range categoryRange() const;
    /// The share of a category's room that its bars take. Two or three bars would otherwise be slabs.
    double groupWidth() const;
    /// The x position of the middle of one series' bar in a category.
    double barMiddle(double category, std::size_t series) const;

    /// Writes both axes and the grid, with x along the bottom, and puts the series in the room that is left.
    void arrangeAxes(QRectF area, Range x, Range y, Frame& frame);
    void place(QRectF plot, Range across, Range up);

    QPointF toPixel(QPointF value) const;
    QPointF toValue(QPointF pixel) const;
    QString tipFor(double x) const;

private:
    QValueAxis* m_across;
    QValueAxis* m_up;
};

} // namespace querent::charts
