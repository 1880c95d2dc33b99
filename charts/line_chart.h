#pragma once

#include "charts/plot.h"

namespace querent::charts {

/// Lines that are broken where periods are missing, with only a dotted bridge across.
class LineChart : public Plot {
public:
    LineChart(ChartSpec spec, const Theme& theme);

    std::optional<QRectF> windowOf(QRectF pixels) const override;

protected:
    double bleed() const override { return 5; }
    Range positionRange() const override;
    /// A line shows change, so it starts at zero only where that costs little room.
    Range valueRange() const override;
    void arrange(QRectF area, Frame& frame) override;

    /// The series as drawn: in a stack, each lies on those before it.
    const std::vector<ChartSeries>& lines() const { return m_lines; }
    static QList<QList<QPointF>> unbrokenParts(const ChartSeries& line);

private:
    void addLine(const QList<QPointF>& points, qsizetype pointsInAll, QColor colour);
    void addSpots();

    std::vector<ChartSeries> m_lines;
};

} // namespace querent::charts
