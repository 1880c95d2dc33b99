#pragma once

#include "engine/core/enum_keys.h"
#include "engine/planner/meaning.h"

#include <QPointF>
#include <QStringList>

#include <array>

namespace querent {

/// Which chart to draw, by the names of the result's columns.
struct ChartChoice {
    enum class Order { AsAsked, Largest, Smallest, Name };

    ChartType type = ChartType::Table;
    QString x;
    QStringList y;
    /// The column whose values split the rows into series, if any.
    QString series;
    bool stacked = false;
    /// Of the categories. Lines always follow their axis.
    Order order = Order::AsAsked;
    /// Empty for the title that the columns give.
    QString title;

    bool operator==(const ChartChoice&) const = default;
};

std::vector<const char*> keysOf(ChartType);

constexpr auto keysOf(ChartChoice::Order)
{
    return std::array{"as_asked", "largest", "smallest", "name"};
}

struct ChartSeries {
    QString name;
    /// x is an index into the categories, a number, or milliseconds since 1970 in UTC, as the axis says.
    /// A missing value has no point.
    QList<QPointF> points;
    /// Every point, for zooming in; empty unless some were left out.
    QList<QPointF> unthinned;
    /// Each x after which periods are missing, in order.
    QList<double> gapsAfter;
    /// A row of the result that belongs to it, where it stands for one value of a column.
    std::optional<std::size_t> row;
    /// Switched off in the legend.
    bool hidden = false;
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
    /// For each category, a row of the result that belongs to it. A gap or a sum of the rest has none.
    QList<std::optional<std::size_t>> rows;
    /// The categories follow one another as months do, so a name that is skipped can be inferred.
    bool inSequence = false;
    /// The last category is the sum of all that are not drawn.
    bool endsWithRest = false;
};

/// In its points, y is a value, and x runs from -1 at its glyph's left edge to 1 at the right.
struct ChartMark {
    enum class Shape { Line, HeavyLine, Box, Dot };

    Shape shape = Shape::Line;
    QPointF from;
    /// The line's end, or the box's lower right corner.
    QPointF to = from;
};

/// What a type that has no drawing of its own shows for one category.
struct ChartGlyph {
    /// Later ones cover earlier ones.
    std::vector<ChartMark> marks;
    /// The named values that pointing at it shows.
    std::vector<std::pair<QString, double>> readings;
};

/// A bar, slice, cell or point of a chart.
struct ChartPick {
    QPointF point;
    /// Empty for every series at that x.
    std::optional<std::size_t> series;
};

struct ChartColumn {
    QString heading;
    QStringList cells;
    bool isQuantity = false;
};

/// A chart ready to draw: thinned, ordered and labelled. A Number has a series of one point for each figure.
/// x holds the categories of a horizontal bar chart too. A heat map has a series for each of its rows, and a
/// box plot has one, of its medians.
struct ChartSpec {
    ChartType type = ChartType::Table;
    QString title;
    /// Says what was left out, if anything was.
    QString caption;
    ChartAxis x;
    ChartAxis y;
    std::vector<ChartSeries> series;
    bool stacked = false;
    /// One for each category, or none.
    std::vector<ChartGlyph> glyphs;
    /// For a Number, each series' figure as written.
    QStringList figures;
    /// For a picture of a Table.
    std::vector<ChartColumn> columns;
};

} // namespace querent
