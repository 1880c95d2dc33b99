#include "charts/axis_labels.h"

#include <algorithm>
#include <cmath>
#include <numbers>

namespace querent::charts {
namespace {

constexpr double labelDrop = 9;
constexpr double labelGap = 10;
/// A turned name that is longer than this takes too much of the plot's height.
constexpr double longestTurned = 130;

qsizetype mostLines(const std::vector<QStringList>& blocks)
{
    return std::ranges::max(blocks, {}, &QStringList::size).size();
}

/// One that divides a year of months and a day of hours, or is a multiple of those.
qsizetype evenStride(double least)
{
    auto stride = static_cast<qsizetype>(std::ceil(least));
    while (12 % stride != 0 && stride % 12 != 0)
        ++stride;
    return stride;
}

double widestLine(const std::vector<QStringList>& blocks, const TextStyle& style)
{
    double widest = 0;
    for (const QStringList& block : blocks)
        widest = std::max(widest, style.widest(block));
    return widest;
}

} // namespace

BottomAxis::BottomAxis(const ChartAxis& axis, double width, double leftRoom)
    : m_axis(axis), m_width(std::max(width, labelGap)), m_leftRoom(leftRoom), m_labelsHeight(m_style.height())
{
    constexpr qsizetype mostAllNamed = 12;
    if (axis.scale != ChartAxis::Scale::Categories || setUpright(1))
        return;
    const qsizetype stride = evenStride((m_style.widest(axis.categories) + labelGap) / slot());
    const bool skips = axis.inSequence && axis.categories.size() > std::max(mostAllNamed, 3 * stride);
    if (!(skips && setUpright(stride)) && !setSlanted())
        setOnEnd();
}

bool BottomAxis::setUpright(qsizetype stride)
{
    constexpr qsizetype mostUprightLines = 3;
    m_names.assign(m_axis.categories.size(), {});
    for (qsizetype index = 0; index < m_axis.categories.size(); index += stride) {
        const QString& name = m_axis.categories[index];
        const QStringList lines = m_style.wrap(name, stride * slot() - labelGap * 0.9);
        if (lines.size() > mostUprightLines || lines.join(' ') != name.simplified())
            return false;
        const double middle = (index + 0.5) * slot();
        if (m_style.widest(lines) / 2 <= std::min(m_leftRoom + middle, m_width - middle + labelGap))
            m_names[index] = lines;
    }
    m_labelsHeight = mostLines(m_names) * m_style.height();
    return true;
}

bool BottomAxis::setSlanted()
{
    constexpr double slant = std::numbers::sqrt2 / 2;
    if (slot() * slant < m_style.height() + 1)
        return false;
    for (qsizetype index = 0; index < m_axis.categories.size(); ++index) {
        m_names[index] = QStringList{m_axis.categories[index]};
        const double length = m_style.widest(m_names[index]);
        if (length > longestTurned
            || (length + m_style.height()) * slant > m_leftRoom + (index + 0.5) * slot())
            return false;
    }
    m_degrees = -45;
    m_labelsHeight = (widestLine(m_names, m_style) + m_style.height()) * slant;
    return true;
}

void BottomAxis::setOnEnd()
{
    const auto stride = static_cast<qsizetype>(std::ceil(m_style.height() / slot()));
    const auto lines = std::max<qsizetype>(1, std::floor((slot() - 4) / m_style.height()));
    m_names.assign(m_axis.categories.size(), {});
    for (qsizetype index = 0; index < m_axis.categories.size(); index += stride) {
        double length = longestTurned;
        while ((m_names[index] = m_style.wrap(m_axis.categories[index], length)).size() > lines)
            length *= 1.25;
    }
    m_degrees = -90;
    m_labelsHeight = widestLine(m_names, m_style);
}

double BottomAxis::height() const
{
    const double title = m_style.wrappedHeight(m_axis.title, m_width);
    return labelDrop + m_labelsHeight + (title > 0 ? title + 4 : 0);
}

QRectF BottomAxis::write(QRectF plot, Range range, Frame& frame) const
{
    frame.write(m_style.wrap(m_axis.title, m_width), {plot.center().x(), plot.bottom()}, Qt::AlignBottom);
    plot.setBottom(plot.bottom() - height());
    if (m_axis.scale != ChartAxis::Scale::Categories)
        return writeTicks(plot, range, frame);
    writeNames(plot, frame);
    return plot;
}

void BottomAxis::writeNames(QRectF plot, Frame& frame) const
{
    for (std::size_t index = 0; index < m_names.size(); ++index) {
        const QPointF anchor(plot.left() + (index + 0.5) * slot(),
                             plot.bottom() + labelDrop + (m_degrees == -45 ? 3 : 0));
        frame.write(m_names[index], anchor, m_degrees == 0 ? Qt::AlignTop : Qt::AlignRight, m_style,
                    m_degrees);
    }
}

QRectF BottomAxis::writeTicks(QRectF plot, Range range, Frame& frame) const
{
    std::vector<Tick> ticks;
    QRectF fitted = plot;
    for (int steps = std::clamp(static_cast<int>(plot.width() / 60), 1, 14); steps > 0; --steps) {
        ticks = ticksWithin(range, m_axis, steps);
        const double widest = m_style.widest(tickTexts(ticks));
        fitted.setLeft(plot.left() + std::max(0.0, widest / 2 - m_leftRoom));
        fitted.setRight(plot.right() - std::max(0.0, widest / 2 - labelGap));
        const auto crowded = [&](const Tick& left, const Tick& right) {
            return (right.value - left.value) / range.span() * fitted.width() < widest + 2 * labelGap;
        };
        if (std::ranges::adjacent_find(ticks, crowded) == ticks.end())
            break;
    }
    for (const Tick& tick : ticks) {
        const double x = fitted.left() + (tick.value - range.low) / range.span() * fitted.width();
        frame.rule({x, fitted.bottom(), x, fitted.bottom() + 4}, frame.theme().faint);
        frame.write({tick.text}, {x, fitted.bottom() + labelDrop}, Qt::AlignTop);
    }
    return fitted;
}

SideNames::SideNames(const QStringList& names, double mostWidth)
{
    for (const QString& name : names)
        m_names.push_back(m_style.wrap(name, mostWidth));
}

double SideNames::width() const
{
    return widestLine(m_names, m_style) + labelGap;
}

double SideNames::leastRowHeight() const
{
    return mostLines(m_names) * m_style.height() + 3;
}

void SideNames::write(QRectF plot, Frame& frame) const
{
    const double rowHeight = plot.height() / m_names.size();
    for (std::size_t row = 0; row < m_names.size(); ++row)
        frame.write(m_names[row], {plot.left() - labelGap, plot.top() + (row + 0.5) * rowHeight},
                    Qt::AlignRight, m_style);
}

QStringList tickTexts(const std::vector<Tick>& ticks)
{
    QStringList texts;
    for (const Tick& tick : ticks)
        texts << tick.text;
    return texts;
}

} // namespace querent::charts
