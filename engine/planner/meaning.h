#pragma once

#include "engine/core/unit.h"

#include <QDate>

#include <optional>
#include <vector>

namespace querent {

enum class ChartType { Number, Table, Bar, HorizontalBar, Line, Area, Pie, Scatter, Histogram, Box, Heatmap };

/// Day, Week, Month and Quarter come as the period's first date; the others as integers.
enum class TimeGrain {
    Day,
    Week,
    Month,
    Quarter,
    Year,
    HourOfDay,
    DayOfWeek,
    DayOfMonth,
    MonthOfYear,
    QuarterOfYear
};

/// How a measure was worked out from the first one of its result.
enum class Derivation { None, RunningTotal, MovingAverage, Share, PercentChange };

struct ColumnMeaning {
    enum class Kind {
        Category, ///< what the rows are about; neighbours may be parts of one name
        Time,
        Measure,
        Detail, ///< shown in the table only
    };

    Kind kind = Kind::Detail;
    /// As it reads in a sentence: "number of tracks".
    QString label;
    Unit unit;
    /// Adding the rows gives a true total.
    bool additive = false;
    std::optional<TimeGrain> grain;
    /// For a category that holds the lower ends of equal bands, their width.
    std::optional<double> bandWidth;
    /// It goes on from the previous column, as a last name does from a first.
    bool continuesName = false;
    Derivation derivation = Derivation::None;
};

/// What a result's columns and rows stand for: all that the chart and the summary need besides the values.
struct ResultMeaning {
    enum class Shape {
        Summary,     ///< aggregates, by the categories and times if there are any
        Listing,     ///< rows as they are stored
        Relation,    ///< two measures, a point a row
        Correlation, ///< one coefficient
        Change,      ///< the last measure is a change from period to period
        Drivers,     ///< a row a category, with the measures before, after and change; largest share first
    };

    Shape shape = Shape::Listing;
    /// One for each column of the result.
    std::vector<ColumnMeaning> columns;
    /// The rows are in an order that was asked for.
    bool ordered = false;
    /// Set only where the rows are ranked by a measure that is shown, and none before the first was skipped.
    std::optional<bool> highestFirst;
    /// Only the top or bottom rows were kept, so they are not the whole of anything.
    bool partial = false;
    /// The conditions, as they would end a sentence: "in 2024 for Rock". May be empty.
    QString scope;
    std::optional<ChartType> wantedChart;
    /// Whether the series were asked for one on top of another, or else side by side.
    std::optional<bool> wantedStack;
    /// The days that both the data and the conditions cover, to tell a part period from a whole one.
    QDate firstDay;
    QDate lastDay;
};

} // namespace querent
