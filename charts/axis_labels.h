#pragma once

#include "charts/frame.h"
#include "charts/ticks.h"

namespace querent::charts {

/// The labels under a plot. Names are written whole: upright, slanted or on end, whichever first fits.
class BottomAxis {
public:
    /// `leftRoom` is what lies left of the plot, into which a label may reach. The axis must outlive this.
    BottomAxis(const ChartAxis& axis, double width, double leftRoom);

    double height() const;
    /// Writes along the bottom of `plot`, and gives what is left of it.
    QRectF write(QRectF plot, Range range, Frame& frame) const;

private:
    double slot() const { return m_width / m_axis.categories.size(); }
    bool setUpright(qsizetype stride);
    bool setSlanted();
    void setOnEnd();
    void writeNames(QRectF plot, Frame& frame) const;
    QRectF writeTicks(QRectF plot, Range range, Frame& frame) const;

    const ChartAxis& m_axis;
    double m_width;
    double m_leftRoom;
    TextStyle m_style;
    /// The lines of each category's name; none for a name that is skipped.
    std::vector<QStringList> m_names;
    double m_degrees = 0;
    double m_labelsHeight;
};

/// Names down the left of a plot, a row each.
class SideNames {
public:
    SideNames(const QStringList& names, double mostWidth);

    /// With the gap between them and the plot.
    double width() const;
    double leastRowHeight() const;
    void write(QRectF plot, Frame& frame) const;

private:
    TextStyle m_style{.colour = &Theme::ink};
    std::vector<QStringList> m_names;
};

QStringList tickTexts(const std::vector<Tick>& ticks);

} // namespace querent::charts
