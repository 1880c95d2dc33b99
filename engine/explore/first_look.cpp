#include "engine/explore/first_look.h"

#include "engine/pipeline/ask.h"
#include "engine/sql/build.h"
#include "engine/sql/render.h"

#include <algorithm>
#include <cmath>

namespace querent {
namespace {

constexpr int mostBands = 24;
constexpr std::size_t mostCommonest = 12;
/// Nobody asked for these queries, so they must not weigh on a source.
constexpr QueryLimits glanceLimits{.timeout = std::chrono::seconds(5)};

/// A number as it is, and a date as a number of days.
std::optional<double> placeOnScale(const Value& value)
{
    const QDate day = toDate(value);
    return day.isValid() ? std::optional<double>(day.toJulianDay()) : toNumber(value);
}

struct Banding {
    double least = 0;
    double width = 1;
    int count = 0;
};

std::optional<Banding> bandingOf(const Column& column)
{
    const auto least = placeOnScale(column.profile.min);
    const auto greatest = placeOnScale(column.profile.max);
    const bool onScale =
        isCalendar(column.type)
        || (isNumeric(column.type) && (column.role == Role::Measure || column.role == Role::Time));
    if (!onScale || !least || !greatest || *least >= *greatest || !std::isfinite(*greatest - *least))
        return std::nullopt;
    const double span = *greatest - *least;
    if (column.type == ValueType::Real || column.type == ValueType::Decimal)
        return Banding{*least, span / mostBands, mostBands};
    // Bands of a fractional width would hold unequal numbers of whole values.
    const double width = std::ceil((span + 1) / mostBands);
    return Banding{*least, width, static_cast<int>(span / width) + 1};
}

sql::Expr bandNumber(const Column& column, const Banding& banding)
{
    sql::Expr value = sql::column(column.name);
    if (isCalendar(column.type)) {
        const sql::Expr first =
            sql::builtin(sql::Builtin::DayStart, {sql::literal(toDate(column.profile.min))});
        value = sql::builtin(sql::Builtin::DaysBetween, {first, value});
    } else {
        if (column.storedAsText)
            value = sql::builtin(sql::Builtin::AsNumber, {value});
        value = sql::infix("+", {value, sql::literal(-banding.least)});
    }
    return sql::builtin(sql::Builtin::Floor,
                        {sql::builtin(sql::Builtin::Divide, {value, sql::literal(banding.width)})});
}

Result<std::vector<ValueCount>> countRowsBy(const sql::Expr& key, std::int64_t most, const Dataset& dataset,
                                            ColumnId id, const std::stop_token& stop)
{
    const Catalog& catalog = *dataset.catalog;
    const sql::Expr rows = sql::call("count", {sql::star()});
    const sql::Select select{.items = {{key}, {rows}},
                             .from = {{.table = catalog.tables[id.table].name}},
                             .where = sql::postfix("IS NOT NULL", sql::column(catalog.column(id).name)),
                             .groupBy = {sql::integer(1)},
                             .orderBy = {{rows, true}},
                             .limit = most};
    const auto counted =
        dataset.opened.source->run(sql::render(select, catalog.dialect, catalog.paths), glanceLimits, stop);
    if (!counted)
        return counted.error();
    std::vector<ValueCount> counts;
    for (std::size_t row = 0; row < counted->rowCount(); ++row)
        counts.push_back({counted->at(row, 0), std::llround(toNumber(counted->at(row, 1)).value_or(0))});
    return counts;
}

Result<Distribution> bandsOf(const Dataset& dataset, ColumnId id, const Banding& banding,
                             const std::stop_token& stop)
{
    const Column& column = dataset.catalog->column(id);
    Distribution bands{Distribution::Kind::Bands};
    for (int band = 0; band < banding.count; ++band) {
        const double from = banding.least + band * banding.width;
        bands.bars.push_back(
            {isCalendar(column.type) ? Value(QDate::fromJulianDay(std::llround(from))) : from});
    }
    const auto add = [&](double band, std::int64_t rows) {
        if (!std::isnan(band))
            bands.bars[static_cast<std::size_t>(std::clamp(band, 0.0, banding.count - 1.0))].rows += rows;
    };
    for (const auto& [value, rows] : column.profile.values)
        add((placeOnScale(value).value_or(NAN) - banding.least) / banding.width, rows);
    if (!column.profile.values.empty())
        return bands;
    const auto counts = countRowsBy(bandNumber(column, banding), glanceLimits.maxRows, dataset, id, stop);
    if (!counts)
        return counts.error();
    for (const auto& [band, rows] : *counts)
        add(toNumber(band).value_or(NAN), rows);
    return bands;
}

bool isTelling(const ChartSpec& chart)
{
    constexpr qsizetype mostCategories = 8;
    const bool crowded = chart.type != ChartType::Line && chart.x.categories.size() > mostCategories;
    return !crowded && chart.type != ChartType::Number && chart.type != ChartType::Table
           && !chart.series.empty() && chart.series.front().points.size() > 1;
}

} // namespace

Result<Distribution> distributionOf(const Dataset& dataset, ColumnId id, const std::stop_token& stop)
{
    const Column& column = dataset.catalog->column(id);
    const Profile& profile = column.profile;
    // Counting a table that was too large to study would load its server.
    const bool mayQuery = dataset.catalog->tables[id.table].studied == Table::Studied::Whole;
    if (!mayQuery && profile.values.empty())
        return Distribution();
    if (const std::optional<Banding> banding = bandingOf(column))
        return bandsOf(dataset, id, *banding, stop);
    const bool isManyKeys = column.role == Role::Key && profile.values.empty();
    if (profile.unique || isManyKeys || profile.distinct == 0 || column.type == ValueType::Binary)
        return Distribution();
    auto counts = profile.values.empty()
                      ? countRowsBy(sql::column(column.name), mostCommonest, dataset, id, stop)
                      : profile.values;
    if (!counts)
        return counts.error();
    counts->resize(std::min(counts->size(), mostCommonest));
    return Distribution{Distribution::Kind::Commonest, std::move(*counts)};
}

int mainTable(const Catalog& catalog)
{
    const auto standing = [](const Table& table) {
        return std::pair(table.origin <= TableSchema::Origin::Stacked, table.rowCount);
    };
    const auto largest = std::ranges::max_element(catalog.tables, {}, standing);
    return catalog.tables.empty() ? -1 : static_cast<int>(largest - catalog.tables.begin());
}

void findTellingCharts(const DatasetHandle& dataset, const QStringList& questions, int most,
                       const std::function<void(const Answer&)>& found, const std::stop_token& stop)
{
    for (const QString& question : questions) {
        if (most == 0 || stop.stop_requested())
            return;
        const Answer answer = ask({.text = question,
                                   .dataset = dataset,
                                   .options = {.limits = glanceLimits, .model = "none", .suggest = false}},
                                  {}, stop);
        if (answer.table && isTelling(answer.chartSpec)) {
            found(answer);
            --most;
        }
    }
}

} // namespace querent
