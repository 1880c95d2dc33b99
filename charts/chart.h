#pragma once

#include "charts/frame.h"
#include "engine/answer/chart_spec.h"

#include <QChart>

#include <memory>

namespace querent::charts {

/// A part of a chart that can be pointed at.
struct Spot {
    QPainterPath area;
    ChartPick pick;
};

/// A Qt chart with its title, legend and caption. Each type adds its series and arranges what is left.
class Chart : public QChart {
public:
    /// QChart has an enum of the same name.
    using ChartType = querent::ChartType;

    /// Lays the chart out in this size, or in a taller one if its labels need that.
    void fit(QSizeF size);

    /// In the order that the keyboard visits them. A later one lies over an earlier one.
    const std::vector<Spot>& spots() const { return m_spots; }
    std::optional<std::size_t> spotAt(QPointF position) const;
    /// As plain text.
    virtual QString describe(const ChartPick& /*pick*/) const { return {}; }
    virtual bool hasLegend() const { return m_spec.series.size() > 1; }
    /// The series whose entry in the legend lies here.
    std::optional<std::size_t> legendAt(QPointF position) const;
    /// The values that a rectangle of pixels covers; empty for a chart that cannot be zoomed.
    virtual std::optional<QRectF> windowOf(QRectF /*pixels*/) const { return std::nullopt; }

    const Frame& frame() const { return m_frame; }
    const ChartSpec& spec() const { return m_spec; }

    void paint(QPainter* painter, const QStyleOptionGraphicsItem*, QWidget*) override;

protected:
    Chart(ChartSpec spec, const Theme& theme);

    virtual void arrange(QRectF area, Frame& frame) = 0;
    virtual double heightNeeded(double width) const = 0;

    const Theme& inks() const { return m_frame.theme(); }
    void addSpot(const QPainterPath& area, ChartPick pick) { m_spots.push_back({area, pick}); }

private:
    /// Gives the legend's lower edge.
    double writeLegend(QRectF area);

    ChartSpec m_spec;
    Frame m_frame;
    std::vector<Spot> m_spots;
    std::vector<QRectF> m_legend;
};

/// Null for a spec with nothing to draw.
std::unique_ptr<Chart> makeChart(ChartSpec spec, const Theme& theme = colours());

} // namespace querent::charts
