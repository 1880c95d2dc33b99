#include "charts/chart_types.h"
#include "charts/plot.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"

#include <cmath>

namespace querent::charts {
namespace {

/// Drawn in the frame, because Qt's own box series has no outliers.
class BoxPlot : public Plot {
public:
    BoxPlot(ChartSpec spec, const Theme& theme) : Plot(std::move(spec), theme) {}

    QString describe(const ChartPick& pick) const override
    {
        const QStringList names{Tr::tr("Lower whisker"), Tr::tr("Lower quartile"), Tr::tr("Median"),
                                Tr::tr("Upper quartile"), Tr::tr("Upper whisker")};
        const ChartBox& box = spec().boxes[std::lround(pick.point.x())];
        QStringList lines;
        for (qsizetype level = 0; level < names.size(); ++level)
            lines.prepend(Tr::tr("%1: %2").arg(names[level], formatNumber(box.levels[level], spec().y.unit)));
        return (positionText(pick.point.x(), spec().x) + '\n' + lines.join('\n')).trimmed();
    }

private:
    Range valueRange() const override
    {
        Range range = extentOf(spec().series, &QPointF::y);
        for (const ChartBox& box : spec().boxes) {
            for (const double value : box.outliers + QList{box.levels.front(), box.levels.back()})
                range = range.with(value);
        }
        return range;
    }

    void arrange(QRectF area, Frame& frame) override
    {
        Plot::arrange(area, frame);
        for (int category = 0; category < std::ssize(spec().boxes); ++category) {
            const QRectF column = columnBetween(category - 0.5, category + 0.5);
            addSpot(pathOf(column), {QPointF(category, 0)});
            drawBox(spec().boxes[category], column, frame);
        }
    }

    void drawBox(const ChartBox& box, QRectF column, Frame& frame) const
    {
        const auto [low, lower, median, upper, high] = box.levels;
        const double half = std::min(column.width() * 0.3, 45.0);
        const auto at = [&](double value, double aside = 0) {
            return QPointF(column.center().x() + aside, toPixel({0, value}).y());
        };
        const QPen pen(inks().accent, 1.5);
        for (const QLineF& line : {QLineF(at(low), at(high)), QLineF(at(low, -half / 2), at(low, half / 2)),
                                   QLineF(at(high, -half / 2), at(high, half / 2))})
            frame.shape(pathOf(line), Qt::transparent, pen);
        frame.box(QRectF(at(upper, -half), at(lower, half)), inks().accentWash, pen);
        frame.shape(pathOf(QLineF(at(median, -half), at(median, half))), Qt::transparent,
                    QPen(inks().accent, 3, Qt::SolidLine, Qt::FlatCap));
        for (const double outlier : box.outliers)
            frame.shape(circleAround(at(outlier), 2.5), Qt::transparent, QPen(inks().accent, 1));
    }
};

} // namespace

std::unique_ptr<Chart> makeBoxPlot(ChartSpec spec, const Theme& theme)
{
    return std::make_unique<BoxPlot>(std::move(spec), theme);
}

} // namespace querent::charts
