#include "charts/chart_types.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <QPieSeries>
#include <QPieSlice>

#include <algorithm>
#include <cmath>

namespace querent::charts {
namespace {

/// A ring, with a key beside it: labels on thin slices would collide.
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
    double heightNeeded(double) const override
    {
        return std::max(130.0, m_names.size() * (m_name.height() + 3));
    }

    void arrange(QRectF area, Frame& frame) override
    {
        constexpr double gap = 22;
        const TextStyle figure{themeFont(13)};
        const double shareWidth = figure.widest(m_shares) + gap;
        const double fixedWidth = Frame::swatchWidth + figure.widest(m_values) + gap + shareWidth;
        const double nameWidth = std::min(m_name.widest(m_names), area.width() * 0.7 - fixedWidth);
        const double keyWidth = fixedWidth + nameWidth;
        const double diameter = std::min({area.height() - 8, area.width() - keyWidth - 2 * gap, 440.0});
        const double left = area.center().x() - (diameter + 2 * gap + keyWidth) / 2;
        setPlotArea({left, area.center().y() - diameter / 2, diameter, diameter});

        const double rowHeight = std::min(area.height() / m_names.size(), 2 * m_name.height());
        QPointF at(left + diameter + 2 * gap, area.center().y() - rowHeight * (m_names.size() - 1) / 2);
        for (qsizetype index = 0; index < m_names.size(); ++index, at.ry() += rowHeight) {
            frame.swatch(at, seriesColour(index));
            frame.write(m_name.wrap(m_names[index], nameWidth, static_cast<int>(rowHeight / m_name.height())),
                        at + QPointF(Frame::swatchWidth, 0), Qt::AlignLeft, m_name);
            frame.write({m_values[index]}, at + QPointF(keyWidth - shareWidth, 0), Qt::AlignRight, m_name);
            frame.write({m_shares[index]}, at + QPointF(keyWidth, 0), Qt::AlignRight, figure);
        }
    }

    QPieSeries* m_pie;
    QStringList m_names;
    QStringList m_values;
    QStringList m_shares;
    TextStyle m_name{themeFont(13), colours().ink};
};

} // namespace

std::unique_ptr<Chart> makePieChart(ChartSpec spec)
{
    return std::make_unique<PieChart>(std::move(spec));
}

} // namespace querent::charts
