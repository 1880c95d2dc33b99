#pragma once

#include "engine/planner/meaning.h"

#include <QPointF>
#include <QStringList>

namespace querent {

/// Which chart to draw, by the names of the result's columns.
struct ChartChoice {
    ChartType type = ChartType::Table;
    QString x;
    QStringList y;
    /// The column whose values split the rows into series, if any.
    QString series;
};

struct ChartSeries {
    QString name;
    /// x is an index into the categories, a number, or milliseconds since 1970 in UTC, as the axis says.
    /// A missing value has no point.
    QList<QPointF> points;
};

struct ChartAxis {
    enum class Scale { Categories, Numbers, Dates };

    Scale scale = Scale::Numbers;
    QString title;
    Unit unit;
    /// Counts and years take no fractional ticks.
    bool wholeNumbers = false;
    std::optional<TimeGrain> grain;
    QStringList categories;
};

struct ChartColumn {
    QString heading;
    QStringList cells;
    bool isQuantity = false;
};

/// A chart ready to draw: thinned, ordered and labelled. A Number has a series of one point for each figure.
/// x holds the categories of a horizontal bar chart too.
struct ChartSpec {
    ChartType type = ChartType::Table;
    QString title;
    /// Says what was left out, if anything was.
    QString caption;
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartSeries> series;
    /// For a Number, each series' figure as written.
    QStringList figures;
    /// For a picture of a Table.
    std::vector<ChartColumn> columns;
};

} // namespace querent
