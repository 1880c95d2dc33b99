#include "charts/chart_types.h"

#include <algorithm>
#include <cmath>

namespace querent::charts {
namespace {

/// One or more figures, written large, each over its name.
class NumberCard : public Chart {
public:
    NumberCard(ChartSpec given, const Theme& theme) : Chart(std::move(given), theme) {}

private:
    static constexpr double cellMargins = 24;
    static constexpr int smallestFigure = 20;

    bool hasLegend() const override { return false; }

    /// As many as leave room for the longest figure.
    qsizetype columns(double width) const
    {
        const double least =
            TextStyle{themeFont(smallestFigure, QFont::DemiBold)}.widest(spec().figures) + cellMargins;
        const qsizetype most = spec().figures.size() == 4 ? 2 : std::min<qsizetype>(spec().figures.size(), 3);
        return std::clamp<qsizetype>(std::floor(width / std::max(least, 130.0)), 1, most);
    }

    qsizetype rows(double width) const
    {
        return (spec().figures.size() + columns(width) - 1) / columns(width);
    }

    double namesHeight(double width) const
    {
        double tallest = 0;
        for (const ChartSeries& series : spec().series)
            tallest =
                std::max(tallest, m_name.wrappedHeight(series.name, width / columns(width) - cellMargins));
        return tallest;
    }

    double heightNeeded(double width) const override { return (70 + namesHeight(width)) * rows(width); }

    void arrange(QRectF area, Frame& frame) override
    {
        const QStringList& figures = spec().figures;
        const qsizetype across = columns(area.width());
        const QSizeF cell(area.width() / across, area.height() / rows(area.width()));
        const double room = cell.width() - cellMargins;
        const double names = namesHeight(area.width());
        int pixels = std::min(static_cast<int>((cell.height() - names) * 0.45), 76);
        TextStyle big{themeFont(pixels, QFont::DemiBold), &Theme::accent};
        while (pixels > 10 && big.widest(figures) > room)
            big.font.setPixelSize(pixels -= 2);

        for (qsizetype index = 0; index < figures.size(); ++index) {
            const qsizetype row = index / across;
            const QPointF middle = area.topLeft()
                                   + QPointF((index % across + 0.5) * cell.width(),
                                             (row + 0.5) * cell.height() + (big.height() - names) / 2);
            frame.write({figures[index]}, middle, Qt::AlignBottom, big);
            frame.write(m_name.wrap(spec().series.at(index).name, room), middle + QPointF(0, 2), Qt::AlignTop,
                        m_name);
        }
    }

    TextStyle m_name{themeFont(15)};
};

} // namespace

std::unique_ptr<Chart> makeNumberCard(ChartSpec spec, const Theme& theme)
{
    return std::make_unique<NumberCard>(std::move(spec), theme);
}

} // namespace querent::charts
