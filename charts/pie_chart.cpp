#include "charts/chart_types.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <QPieSeries>
#include <QPieSlice>

#include <algorithm>
#include <cmath>

namespace querent::charts {
namespace {

/// A ring, with a key beside or below it: labels on thin slices would collide.
class PieChart : public Chart {
public:
    PieChart(ChartSpec given, const Theme& theme) : Chart(std::move(given), theme), m_pie(new QPieSeries)
    {
        const QList<QPointF>& points = spec().series.front().points;
        for (const QPointF& point : points) {
            QPieSlice* slice = m_pie->append({}, point.y());
            slice->setBrush(colourOf(m_names.size()));
            slice->setPen(QPen(theme.surface, 2));
            m_names << spec().x.categories.value(std::lround(point.x()));
            m_values << formatNumber(point.y(), spec().y.unit);
        }
        for (const QPieSlice* slice : m_pie->slices())
            m_shares << formatNumber(slice->percentage(), {Unit::Kind::Fraction});
        m_pie->setPieSize(1);
        m_pie->setHoleSize(hole);
        addSeries(m_pie);
    }

    QString describe(const ChartPick& pick) const override
    {
        const qsizetype index = spec().series.front().points.indexOf(pick.point);
        return Tr::tr("%1\n%2 (%3)").arg(m_names[index], m_values[index], m_shares[index]);
    }

private:
    static constexpr double gap = 22;
    static constexpr double leastDiameter = 150;
    static constexpr double hole = 0.58;

    QColor colourOf(qsizetype slice) const
    {
        return spec().x.endsWithRest && slice == spec().series.front().points.size() - 1
                   ? inks().faint
                   : inks().series(slice);
    }

    double shareWidth() const { return m_share.widest(m_shares) + gap; }
    double widthBesidesNames() const
    {
        return Frame::swatchWidth + m_name.widest(m_values) + gap + shareWidth();
    }
    double keyWidth() const { return widthBesidesNames() + m_name.widest(m_names); }
    double leastKeyHeight(double width) const
    {
        double tallest = 0;
        for (const QString& name : m_names)
            tallest = std::max(tallest, m_name.wrappedHeight(name, width - widthBesidesNames()));
        return m_names.size() * (tallest + 3);
    }
    bool keyFitsBeside(double width) const { return keyWidth() + 2 * gap + leastDiameter <= width; }

    double heightNeeded(double width) const override
    {
        return keyFitsBeside(width) ? std::max(leastDiameter, leastKeyHeight(width))
                                    : leastDiameter + gap + leastKeyHeight(width);
    }

    void arrange(QRectF area, Frame& frame) override
    {
        constexpr double mostDiameter = 440;
        const bool beside = keyFitsBeside(area.width());
        const QSizeF room =
            area.size()
            - (beside ? QSizeF(keyWidth() + 2 * gap, 8) : QSizeF(0, leastKeyHeight(area.width()) + gap));
        const double diameter = std::min({room.width(), room.height(), mostDiameter});
        QRectF ring(0, 0, diameter, diameter);
        QRectF key(0, 0, std::min(keyWidth(), area.width()), leastKeyHeight(area.width()));
        if (beside)
            key.setHeight(std::min(area.height(), m_names.size() * 2 * m_name.height()));
        key.moveCenter(ring.center());
        if (beside)
            key.moveLeft(ring.right() + 2 * gap);
        else
            key.moveTop(ring.bottom() + gap);

        const QPointF toMiddle = area.center() - ring.united(key).center();
        setPlotArea(ring.translated(toMiddle));
        writeKey(key.translated(toMiddle), frame);
        addSlices(ring.translated(toMiddle));
    }

    void addSlices(QRectF ring)
    {
        const double inset = ring.width() * (1 - hole) / 2;
        const QList<QPieSlice*> slices = m_pie->slices();
        for (qsizetype index = 0; index < slices.size(); ++index) {
            const double start = 90 - slices[index]->startAngle();
            const double span = slices[index]->angleSpan();
            QPainterPath area;
            area.arcMoveTo(ring, start);
            area.arcTo(ring, start, -span);
            area.arcTo(ring.adjusted(inset, inset, -inset, -inset), start - span, span);
            area.closeSubpath();
            addSpot(area, {spec().series.front().points[index]});
        }
    }

    void writeKey(QRectF key, Frame& frame) const
    {
        const double rowHeight = key.height() / m_names.size();
        for (qsizetype index = 0; index < m_names.size(); ++index) {
            const double level = key.top() + (index + 0.5) * rowHeight;
            frame.swatch({key.left(), level}, colourOf(index));
            frame.write(m_name.wrap(m_names[index], key.width() - widthBesidesNames()),
                        {key.left() + Frame::swatchWidth, level}, Qt::AlignLeft, m_name);
            frame.write({m_values[index]}, {key.right() - shareWidth(), level}, Qt::AlignRight, m_name);
            frame.write({m_shares[index]}, {key.right(), level}, Qt::AlignRight, m_share);
        }
    }

    QPieSeries* m_pie;
    QStringList m_names;
    QStringList m_values;
    QStringList m_shares;
    TextStyle m_name{themeFont(13), &Theme::ink};
    TextStyle m_share{themeFont(13)};
};

} // namespace

std::unique_ptr<Chart> makePieChart(ChartSpec spec, const Theme& theme)
{
    return std::make_unique<PieChart>(std::move(spec), theme);
}

} // namespace querent::charts
