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
    explicit PieChart(ChartSpec spec) : Chart(std::move(spec)), m_pie(new QPieSeries)
    {
        const QList<QPointF>& points = this->spec().series.front().points;
        for (const QPointF& point : points) {
            QPieSlice* slice = m_pie->append({}, point.y());
            slice->setBrush(seriesColour(m_names.size()));
            slice->setPen(QPen(colours().surface, 2));
            m_names << this->spec().x.categories.value(std::lround(point.x()));
            m_values << formatNumber(point.y(), this->spec().y.unit);
        }
        for (const QPieSlice* slice : m_pie->slices())
            m_shares << formatNumber(slice->percentage(), {Unit::Kind::Fraction});
        m_pie->setPieSize(1);
        m_pie->setHoleSize(0.58);
        addSeries(m_pie);
    }

    QString tipAt(QPointF position) const override
    {
        const QLineF ray(plotArea().center(), position);
        if (ray.length() > plotArea().width() / 2)
            return {};
        const double clockwiseFromTop = std::fmod(450 - ray.angle(), 360);
        const QList<QPieSlice*> slices = m_pie->slices();
        for (qsizetype index = 0; index < slices.size(); ++index) {
            if (clockwiseFromTop <= slices[index]->startAngle() + slices[index]->angleSpan())
                return Tr::tr("%1\n%2 (%3)").arg(m_names[index], m_values[index], m_shares[index]);
        }
        return {};
    }

private:
    static constexpr double gap = 22;
    static constexpr double leastDiameter = 150;

    double shareWidth() const { return m_share.widest(m_shares) + gap; }
    double widthBesidesNames() const
    {
        return Frame::swatchWidth + m_name.widest(m_values) + gap + shareWidth();
    }
    double keyWidth() const { return widthBesidesNames() + m_name.widest(m_names); }
    double leastKeyHeight() const { return m_names.size() * (m_name.height() + 3); }
    bool keyFitsBeside(double width) const { return keyWidth() + 2 * gap + leastDiameter <= width; }

    double heightNeeded(double width) const override
    {
        return keyFitsBeside(width) ? std::max(leastDiameter, leastKeyHeight())
                                    : leastDiameter + gap + leastKeyHeight();
    }

    void arrange(QRectF area, Frame& frame) override
    {
        constexpr double mostDiameter = 440;
        const bool beside = keyFitsBeside(area.width());
        const QSizeF room =
            area.size() - (beside ? QSizeF(keyWidth() + 2 * gap, 8) : QSizeF(0, leastKeyHeight() + gap));
        const double diameter = std::min({room.width(), room.height(), mostDiameter});
        QRectF ring(0, 0, diameter, diameter);
        QRectF key(0, 0, std::min(keyWidth(), area.width()), leastKeyHeight());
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
    }

    void writeKey(QRectF key, Frame& frame) const
    {
        const double rowHeight = key.height() / m_names.size();
        for (qsizetype index = 0; index < m_names.size(); ++index) {
            const double level = key.top() + (index + 0.5) * rowHeight;
            frame.swatch({key.left(), level}, seriesColour(index));
            frame.write(m_name.wrap(m_names[index], key.width() - widthBesidesNames(), 1),
                        {key.left() + Frame::swatchWidth, level}, Qt::AlignLeft, m_name);
            frame.write({m_values[index]}, {key.right() - shareWidth(), level}, Qt::AlignRight, m_name);
            frame.write({m_shares[index]}, {key.right(), level}, Qt::AlignRight, m_share);
        }
    }

    QPieSeries* m_pie;
    QStringList m_names;
    QStringList m_values;
    QStringList m_shares;
    TextStyle m_name{themeFont(13), colours().ink};
    TextStyle m_share{themeFont(13)};
};

} // namespace

std::unique_ptr<Chart> makePieChart(ChartSpec spec)
{
    return std::make_unique<PieChart>(std::move(spec));
}

} // namespace querent::charts
