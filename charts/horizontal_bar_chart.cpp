#include "charts/chart_types.h"
#include "charts/plot.h"
#include "engine/answer/format.h"

#include <QHorizontalBarSeries>
#include <QValueAxis>

#include <algorithm>

namespace querent::charts {
namespace {

/// Every bar carries its value, so this chart needs no ticks.
class HorizontalBarChart : public Plot {
public:
    explicit HorizontalBarChart(ChartSpec spec) : Plot(std::move(spec))
    {
        addBars(new QHorizontalBarSeries, groupWidth());
        axes(Qt::Vertical).first()->setReverse();
    }

    QString tipAt(QPointF position) const override
    {
        const double down = (position.y() - plotArea().top()) / plotArea().height();
        return down < 0 || down > 1 ? QString() : tipFor(down * spec().x.categories.size() - 0.5);
    }

private:
    static constexpr double gap = 8;
    static constexpr int mostNameLines = 3;

    double namesWidth(double width) const { return std::min(m_name.widest(spec().x.categories), width / 2); }

    double leastRowHeight(double width) const
    {
        const double room = namesWidth(width);
        qsizetype lines = 1;
        for (const QString& name : spec().x.categories)
            lines = std::max(lines, m_name.wrap(name, room, mostNameLines).size());
        const double values =
            spec().series.size() == 1 ? 0 : m_value.height() * spec().series.size() / groupWidth();
        return std::max(lines * m_name.height(), values) + 3;
    }

    double heightNeeded(double width) const override
    {
        return leastRowHeight(width) * spec().x.categories.size();
    }

    void arrange(QRectF area, Frame& frame) override
    {
        const QStringList& names = spec().x.categories;
        const double rowHeight = area.height() / names.size();
        const double room = namesWidth(area.width());
        const QRectF plot = area.adjusted(room + gap, 0, -valuesWidth() - gap, 0);

        const Range values = yExtent().withZero();
        place(plot, values.span() > 0 ? values : Range{0, 1}, categoryRange());
        const auto level = [&](double category) { return plot.top() + (category + 0.5) * rowHeight; };
        const double zero = toPixel({0, 0}).x();
        frame.rule({zero - 1, plot.top(), zero - 1, plot.bottom()}, colours().faint);

        for (qsizetype row = 0; row < names.size(); ++row) {
            frame.write(m_name.wrap(names[row], room, mostNameLines), {plot.left() - gap, level(row)},
                        Qt::AlignRight, m_name);
        }
        for (std::size_t index = 0; index < spec().series.size(); ++index) {
            for (const QPointF& point : spec().series[index].points) {
                const QPointF end(toPixel({std::max(point.y(), 0.0), 0}).x() + gap,
                                  level(barMiddle(point.x(), index)));
                frame.write({formatNumber(point.y(), spec().y.unit)}, end, Qt::AlignLeft, m_value);
            }
        }
    }

    double valuesWidth() const
    {
        double widest = 0;
        for (const ChartSeries& series : spec().series) {
            for (const QPointF& point : series.points)
                widest = std::max(widest, m_value.width(formatNumber(point.y(), spec().y.unit)));
        }
        return widest;
    }

    TextStyle m_name{.colour = colours().ink};
    TextStyle m_value{themeFont(12, QFont::Medium), colours().muted};
};

} // namespace

std::unique_ptr<Chart> makeHorizontalBarChart(ChartSpec spec)
{
    return std::make_unique<HorizontalBarChart>(std::move(spec));
}

} // namespace querent::charts
