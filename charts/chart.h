#pragma once

#include "charts/frame.h"
#include "engine/answer/chart_spec.h"

#include <QChart>

#include <memory>

namespace querent::charts {

/// A Qt chart with its title, legend and caption. Each type adds its series and arranges what is left.
class Chart : public QChart {
public:
    /// Lays the chart out in this size, or in a taller one if its labels need that.
    void fit(QSizeF size);

    /// What lies under the pointer, as plain text; empty where nothing does.
    virtual QString tipAt(QPointF /*position*/) const { return {}; }

    const Frame& frame() const { return m_frame; }
    const ChartSpec& spec() const { return m_spec; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

protected:
    explicit Chart(ChartSpec spec);

    virtual void arrange(QRectF area, Frame& frame) = 0;
    virtual double heightNeeded(double /*width*/) const { return 130; }

private:
    /// Gives the legend's lower edge.
    double writeLegend(QRectF area);

    ChartSpec m_spec;
    Frame m_frame;
};

/// Null for a table, and for a spec with nothing to draw.
std::unique_ptr<Chart> makeChart(ChartSpec spec);

} // namespace querent::charts
