#include "charts/axis_labels.h"
#include "charts/bar_plot.h"
#include "charts/chart_types.h"
#include "engine/answer/format.h"

#include <QAbstractAxis>
#include <QHorizontalBarSeries>
#include <QHorizontalStackedBarSeries>

#include <algorithm>

namespace querent::charts {
namespace {

/// Every bar carries its value, so this chart needs no ticks.
class HorizontalBarChart : public BarPlot {
public:
    HorizontalBarChart(const ChartSpec& spec, const Theme& theme)
        : BarPlot(spec, theme,
                  spec.stacked ? static_cast<QAbstractBarSeries*>(new QHorizontalStackedBarSeries)
                               : new QHorizontalBarSeries)
    {
        axes(Qt::Vertical).first()->setReverse();
    }

private:
    static constexpr double gap = 8;

    QPointF pixelOf(QPointF point) const override { return toPixel(point.transposed()); }
    SideNames names(double width) const { return {spec().x.categories, width * 0.45}; }

    double heightNeeded(double width) const override
    {
        const double values = barsAbreast() == 1 ? 0 : m_value.height() * barsAbreast() / groupWidth() + 3;
        return std::max(names(width).leastRowHeight(), values) * spec().x.categories.size();
    }

    void arrange(QRectF area, Frame& frame) override
    {
        const std::vector<EndLabel> labels = endLabels();
        QStringList values = textsOf(labels, formatNumber);
        if (m_value.widest(values) > area.width() / 3)
            values = textsOf(labels, formatCompact);
        const SideNames side = names(area.width());
        const QRectF plot = area.adjusted(side.width(), 0, -m_value.widest(values) - gap, 0);
        place(plot, valueRange().span() > 0 ? valueRange() : Range{0, 1}, positionRange());
        addSpots();

        const double zero = pixelOf({0, 0}).x();
        frame.rule({zero - 1, plot.top(), zero - 1, plot.bottom()}, inks().faint);
        side.write(plot, frame);
        for (qsizetype index = 0; index < values.size(); ++index)
            frame.write({values[index]}, pixelOf(labels[index].end) + QPointF(gap, 0), Qt::AlignLeft,
                        m_value);
    }

    QStringList textsOf(const std::vector<EndLabel>& labels, decltype(&formatNumber) format) const
    {
        QStringList texts;
        for (const EndLabel& label : labels)
            texts << format(label.value, spec().y.unit);
        return texts;
    }

    TextStyle m_value{themeFont(12, QFont::Medium)};
};

} // namespace

std::unique_ptr<Chart> makeHorizontalBarChart(const ChartSpec& spec, const Theme& theme)
{
    return std::make_unique<HorizontalBarChart>(spec, theme);
}

} // namespace querent::charts
