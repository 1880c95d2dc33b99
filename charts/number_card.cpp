#include "charts/chart_types.h"

#include <algorithm>

namespace querent::charts {
namespace {

/// One or more figures, written large, each over its name.
class NumberCard : public Chart {
public:
    explicit NumberCard(ChartSpec spec) : Chart(std::move(spec)) {}

private:
    qsizetype columns() const
    {
        return spec().figures.size() == 4 ? 2 : std::min<qsizetype>(spec().figures.size(), 3);
    }
    qsizetype rows() const { return (spec().figures.size() + columns() - 1) / columns(); }

    double heightNeeded(double) const override { return 110.0 * rows(); }

    void arrange(QRectF area, Frame& frame) override
    {
        const QStringList& figures = spec().figures;
        const QSizeF cell(area.width() / columns(), area.height() / rows());
        const double room = cell.width() - 24;
        int pixels = std::min(static_cast<int>(cell.height() * 0.36), 76);
        TextStyle big{themeFont(pixels, QFont::DemiBold), colours().accent};
        while (pixels > 14 && big.widest(figures) > room)
            big.font.setPixelSize(pixels -= 2);

        const TextStyle name{themeFont(15)};
        for (qsizetype index = 0; index < figures.size(); ++index) {
            const qsizetype row = index / columns();
            const QPointF middle = area.topLeft()
                                   + QPointF((index % columns() + 0.5) * cell.width(),
                                             (row + 0.5) * cell.height() + big.height() / 2 - name.height());
            frame.write(big.wrap(figures[index], room, 1), middle, Qt::AlignBottom, big);
            frame.write(name.wrap(spec().series.at(index).name, room, 2), middle + QPointF(0, 2),
                        Qt::AlignTop, name);
        }
    }
};

} // namespace

std::unique_ptr<Chart> makeNumberCard(ChartSpec spec)
{
    return std::make_unique<NumberCard>(std::move(spec));
}

} // namespace querent::charts
