#include "charts/bar_plot.h"
#include "charts/chart_types.h"
#include "engine/answer/format.h"

#include <QBarSeries>
#include <QStackedBarSeries>

#include <algorithm>

namespace querent::charts {
namespace {

class BarChart : public BarPlot {
public:
    BarChart(const ChartSpec& spec, const Theme& theme)
        : BarPlot(spec, theme,
                  spec.stacked ? static_cast<QAbstractBarSeries*>(new QStackedBarSeries) : new QBarSeries)
    {
    }

private:
    void arrange(QRectF area, Frame& frame) override
    {
        BarPlot::arrange(area, frame);
        addSpots();
        for (const auto format : {formatNumber, formatCompact}) {
            if (writeValues(format, frame))
                break;
        }
    }

    /// Above every bar, or above none if one does not fit.
    bool writeValues(decltype(&formatNumber) format, Frame& frame) const
    {
        const TextStyle style{.font = themeFont(12, QFont::Medium), .colour = &Theme::ink, .backed = true};
        const double slot = plotArea().width() / spec().x.categories.size();
        const double room = barsAbreast() == 1 ? slot - 6 : slot * groupWidth() / barsAbreast() - 2;
        const std::vector<EndLabel> labels = endLabels();
        const auto textOf = [&](const EndLabel& label) { return format(label.value, spec().y.unit); };
        if (std::ranges::any_of(labels,
                                [&](const EndLabel& label) { return style.width(textOf(label)) > room; }))
            return false;
        for (const EndLabel& label : labels)
            frame.write({textOf(label)}, toPixel(label.end) - QPointF(0, 2), Qt::AlignBottom, style);
        return true;
    }
};

} // namespace

std::unique_ptr<Chart> makeBarChart(const ChartSpec& spec, const Theme& theme)
{
    return std::make_unique<BarChart>(spec, theme);
}

} // namespace querent::charts
