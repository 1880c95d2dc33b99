#pragma once

#include "engine/answer/chart_spec.h"

#include <QDateTime>

#include <cmath>

namespace querent::test {

inline ChartSpec categorySpec(ChartType type, const QStringList& names, const QList<QList<double>>& values)
{
    ChartSpec spec{.type = type,
                   .title = "Revenue by category",
                   .x = {.scale = ChartAxis::Scale::Categories, .title = "Category", .categories = names},
                   .y = {.title = "Revenue", .unit = {Unit::Kind::Money, "$"}}};
    for (const QList<double>& heights : values) {
        ChartSeries series{QString("Series %1").arg(spec.series.size() + 1), {}};
        for (const double height : heights)
            series.points << QPointF(series.points.size(), height);
        spec.series.push_back(series);
    }
    return spec;
}

inline ChartSpec numberedSpec(ChartType type, const QString& pattern, int count)
{
    QStringList names;
    QList<double> values;
    for (int index = 1; index <= count; ++index) {
        names << pattern.arg(index);
        values << 125'000.0 / index;
    }
    return categorySpec(type, names, {values});
}

inline ChartSpec monthlySpec(ChartType type, int months, int lines)
{
    ChartSpec spec = categorySpec(type, {}, QList<QList<double>>(lines));
    spec.title = "Revenue by month";
    spec.x = {.scale = ChartAxis::Scale::Dates, .title = "Month", .grain = TimeGrain::Month};
    for (int line = 0; line < lines; ++line) {
        for (int month = 0; month < months; ++month) {
            const QDateTime start = QDate(2023, 1, 1).addMonths(month).startOfDay(Qt::UTC);
            spec.series[line].points << QPointF(
                start.toMSecsSinceEpoch(), 9'000 * (line + 1) + 300 * month + 2'500 * std::sin(month + line));
        }
    }
    return spec;
}

inline ChartSpec scatterSpec(int count)
{
    ChartSpec spec = categorySpec(ChartType::Scatter, {}, {QList<double>()});
    spec.x = {.title = "Quantity"};
    for (int index = 0; index < count; ++index)
        spec.series[0].points << QPointF(index % 97, index % 97 * (14 + 5 * std::sin(index)));
    return spec;
}

inline ChartSpec boxSpec(const QStringList& names)
{
    ChartSpec spec = categorySpec(ChartType::Box, names, {QList<double>()});
    for (int box = 0; box < names.size(); ++box) {
        const double median = 90 - 15 * box;
        spec.series[0].points << QPointF(box, median);
        using enum ChartMark::Shape;
        spec.glyphs.push_back({{{Line, {0, median / 4}, {0, median * 2}},
                                {Box, {-1, median * 1.4}, {1, median * 0.7}},
                                {HeavyLine, {-1, median}, {1, median}},
                                {Dot, {0, median * 2.6}},
                                {Dot, {0, median * 3}}},
                               {{"Median", median}}});
    }
    return spec;
}

/// Every type, at its usual and its awkward.
inline QList<std::pair<QByteArray, ChartSpec>> exampleSpecs()
{
    const QStringList names{"Coffee", "Tea & infusions", "<b>x</b>", "Brewing equipment"};
    const QString longName = "Live at the Royal Concert Hall, volume %1";
    ChartSpec captioned = numberedSpec(ChartType::HorizontalBar, longName, 25);
    captioned.caption = "The 25 largest of 347 are drawn.";
    ChartSpec figures = categorySpec(ChartType::Number, {}, {{1}, {2}, {3}});
    figures.figures = QStringList{"$1,204,500,000.50", "16.1%", "7"};
    const auto stacked = [](ChartSpec spec) {
        spec.stacked = true;
        return spec;
    };
    ChartSpec broken = monthlySpec(ChartType::Area, 18, 1);
    broken.series[0].points.remove(6, 3);
    broken.series[0].gapsAfter = {broken.series[0].points[5].x()};
    ChartSpec wordy = categorySpec(ChartType::Bar, {QString(60, 'W'), "B"}, {{1, 2}, {2, 1}});
    wordy.title = wordy.caption = wordy.x.title = wordy.series[0].name = longName.repeated(4);
    ChartSpec rest = categorySpec(ChartType::HorizontalBar, {"A", "B", "C", "Other (9)"}, {{9, 5, 2, 7}});
    rest.x.endsWithRest = true;
    const QList<QList<double>> mixed{{4, 3, -2, 1}, {5, 2, 1, 3}, {1, -2, -3, 4}};
    return {
        {"stacked bars", stacked(categorySpec(ChartType::Bar, names, mixed))},
        {"stacked hbars", stacked(categorySpec(ChartType::HorizontalBar, names, mixed))},
        {"stacked area", stacked(monthlySpec(ChartType::Area, 24, 10))},
        {"area with a gap", broken},
        {"long words", wordy},
        {"a summed tail", rest},
        {"boxes", boxSpec(names)},
        {"heat map", monthlySpec(ChartType::Heatmap, 12, 14)},
        {"heat map of both signs", categorySpec(ChartType::Heatmap, names, mixed)},
        {"wide heat map", monthlySpec(ChartType::Heatmap, 120, 5)},
        {"pie with long names", numberedSpec(ChartType::Pie, longName, 8)},
        {"bar", categorySpec(ChartType::Bar, names, {{48'200, 31'050, 12'400, 900}})},
        {"grouped bars", categorySpec(ChartType::Bar, names, {{4, 3, -2, 1}, {5, 2, 1, 3}, {1, 2, 3, 4}})},
        {"bars with long names", numberedSpec(ChartType::Bar, longName, 12)},
        {"many bars", numberedSpec(ChartType::Bar, "Week %1", 120)},
        {"all zero", categorySpec(ChartType::Bar, {"A", "B"}, {{0, 0}})},
        {"hbar", categorySpec(ChartType::HorizontalBar, names, {{48'200, 31'050, -12'400, 900}})},
        {"grouped hbars", categorySpec(ChartType::HorizontalBar, names, {{4, 3, 2, 1}, {5, 2, 1, 3}})},
        {"many hbars", captioned},
        {"line", monthlySpec(ChartType::Line, 24, 1)},
        {"lines", monthlySpec(ChartType::Line, 90, 6)},
        {"one point", monthlySpec(ChartType::Line, 1, 1)},
        {"area", monthlySpec(ChartType::Area, 9, 1)},
        {"monthly bars", monthlySpec(ChartType::Bar, 24, 1)},
        {"pie", categorySpec(ChartType::Pie, names, {{48'200, 31'050, 12'400, 90}})},
        {"scatter", scatterSpec(600)},
        {"histogram", numberedSpec(ChartType::Histogram, "%1,000 to %1,999", 12)},
        {"figures", figures}};
}

} // namespace querent::test
