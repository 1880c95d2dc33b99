#include "charts/chart_types.h"
#include "charts/plot.h"

#include <QBarSeries>

namespace querent::charts {
namespace {

class Histogram : public Plot {
public:
    explicit Histogram(ChartSpec spec) : Plot(std::move(spec)) { addBars(new QBarSeries, 0.96); }

private:
    void arrange(QRectF area, Frame& frame) override
    {
        arrangeAxes(area, categoryRange(), yExtent().withZero(), frame);
    }
};

} // namespace

std::unique_ptr<Chart> makeHistogram(ChartSpec spec)
{
    return std::make_unique<Histogram>(std::move(spec));
}

} // namespace querent::charts
