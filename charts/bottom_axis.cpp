#include "charts/bottom_axis.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace querent::charts {
namespace {

constexpr double labelDrop = 9;
constexpr double labelGap = 10;

/// Each name on up to three lines under its category, or nothing if one of them would be cut.
std::optional<std::vector<QStringList>> uprightNames(const QStringList& names, double room)
{
    const TextStyle style;
    std::vector<QStringList> blocks;
    for (const QString& name : names) {
        blocks.push_back(style.wrap(name, room, 3));
        if (blocks.back().join(' ') != name.simplified())
            return std::nullopt;
    }
    return blocks;
}

QRectF writeUpright(QRectF plot, const std::vector<QStringList>& blocks, Frame& frame)
{
    const double slot = plot.width() / blocks.size();
    const qsizetype lines = std::ranges::max(blocks, {}, &QStringList::size).size();
    plot.setBottom(plot.bottom() - lines * TextStyle().height() - labelDrop);
    for (std::size_t index = 0; index < blocks.size(); ++index)
        frame.write(blocks[index], {plot.left() + (index + 0.5) * slot, plot.bottom() + labelDrop},
                    Qt::AlignTop);
    return plot;
}

QRectF writeSlanted(QRectF plot, QRectF bounds, const QStringList& names, Frame& frame)
{
    constexpr double slant = std::numbers::sqrt2 / 2;
    const TextStyle style;
    const double longest = std::min(style.widest(names), plot.height() * 0.45 / slant);
    const double reach = (longest + style.height()) * slant;
    const double firstReach =
        (std::min(longest, style.widest(names.first(std::min<qsizetype>(names.size(), 3)))) + style.height())
        * slant;
    plot.setLeft(std::max(plot.left(), bounds.left() + firstReach - plot.width() / names.size() / 4));
    plot.setBottom(plot.bottom() - reach - labelDrop);

    const double slot = plot.width() / names.size();
    const auto stride = static_cast<qsizetype>(std::ceil((style.height() + 1) / slant / slot));
    for (qsizetype index = 0; index < names.size(); index += stride) {
        const QPointF anchor(plot.left() + (index + 0.5) * slot, plot.bottom() + labelDrop + 3);
        const double room = std::min(longest, anchor.x() / slant - style.height());
        frame.write(style.wrap(names[index], room, 1), anchor, Qt::AlignRight, style, -45);
    }
    return plot;
}

QRectF writeCategories(QRectF plot, QRectF bounds, const ChartAxis& axis, Frame& frame)
{
    const double slot = plot.width() / axis.categories.size();
    if (const auto blocks = uprightNames(axis.categories, slot - labelGap / 2))
        return writeUpright(plot, *blocks, frame);
    return writeSlanted(plot, bounds, axis.categories, frame);
}

QRectF writeTicks(QRectF plot, QRectF bounds, Range range, const ChartAxis& axis, Frame& frame)
{
    const TextStyle style;
    std::vector<Tick> ticks;
    QRectF fitted = plot;
    for (int steps = std::clamp(static_cast<int>(plot.width() / 60), 1, 14); steps > 0; --steps) {
        ticks = ticksWithin(range, axis, steps);
        const double widest = style.widest(tickTexts(ticks));
        fitted.setLeft(std::max(plot.left(), bounds.left() + widest / 2));
        fitted.setRight(std::min(plot.right(), bounds.right() - widest / 2));
        const auto crowded = [&](const Tick& left, const Tick& right) {
            return (right.value - left.value) / range.span() * fitted.width() < widest + 2 * labelGap;
        };
        if (std::ranges::adjacent_find(ticks, crowded) == ticks.end())
            break;
    }
    fitted.setBottom(plot.bottom() - style.height() - labelDrop);
    for (const Tick& tick : ticks) {
        const double x = fitted.left() + (tick.value - range.low) / range.span() * fitted.width();
        frame.rule({x, fitted.bottom(), x, fitted.bottom() + 4}, colours().faint);
        frame.write({tick.text}, {x, fitted.bottom() + labelDrop}, Qt::AlignTop);
    }
    return fitted;
}

} // namespace

QRectF writeBottomAxis(QRectF plot, QRectF bounds, Range range, const ChartAxis& axis, Frame& frame)
{
    const TextStyle style;
    if (!axis.title.isEmpty()) {
        frame.write(style.wrap(axis.title, plot.width(), 1), {plot.center().x(), plot.bottom()},
                    Qt::AlignBottom);
        plot.setBottom(plot.bottom() - style.height() - 4);
    }
    return axis.scale == ChartAxis::Scale::Categories ? writeCategories(plot, bounds, axis, frame)
                                                      : writeTicks(plot, bounds, range, axis, frame);
}

QStringList tickTexts(const std::vector<Tick>& ticks)
{
    QStringList texts;
    for (const Tick& tick : ticks)
        texts << tick.text;
    return texts;
}

} // namespace querent::charts
