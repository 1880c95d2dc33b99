#include "charts/chart_types.h"
#include "charts/plot.h"
#include "engine/answer/format.h"

#include <QBarSeries>

#include <algorithm>

namespace querent::charts {
namespace {

class BarChart : public Plot {
public:
    explicit BarChart(ChartSpec spec) : Plot(std::move(spec)) { addBars(new QBarSeries, groupWidth()); }

private:
    void arrange(QRectF area, Frame& frame) override
    {
        arrangeAxes(area, categoryRange(), yExtent().withZero(), frame);
        const double slot = plotArea().width() / spec().x.categories.size();
        const double room =
            spec().series.size() == 1 ? slot - 6 : slot * groupWidth() / spec().series.size() - 2;
        for (const auto format : {formatNumber, formatCompact}) {
            if (writeValues(format, room, frame))
                break;
        }
    }

    /// Above every bar, or above none if one does not fit.
    bool writeValues(decltype(&formatNumber) format, double room, Frame& frame) const
    {
        const TextStyle style{.font = themeFont(12, QFont::Medium), .colour = colours().ink, .backed = true};
        Frame labelled = frame;
        for (std::size_t index = 0; index < spec().series.size(); ++index) {
            for (const QPointF& point : spec().series[index].points) {
                const QString text = format(point.y(), spec().y.unit);
                if (style.width(text) > room)
                    return false;
                const QPointF top(barMiddle(point.x(), index), std::max(point.y(), 0.0));
                labelled.write({text}, toPixel(top) - QPointF(0, 2), Qt::AlignBottom, style);
            }
        }
        frame = std::move(labelled);
        return true;
    }
};

} // namespace

std::unique_ptr<Chart> makeBarChart(ChartSpec spec)
{
    return std::make_unique<BarChart>(std::move(spec));
}

} // namespace querent::charts
