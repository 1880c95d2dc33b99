#include "engine/sources/sqlite/statistics.h"

#include <sqlite3.h>

#include <algorithm>
#include <cmath>
#include <optional>
#include <span>
#include <vector>

namespace querent::sqlite {
namespace {

/// The arguments of the rows in a group or window frame, in the order they came.
struct Samples {
    std::vector<double> first;
    std::vector<double> second;
    /// Rows that have left a moving frame.
    std::size_t dropped = 0;

    std::span<const double> x() const { return std::span(first).subspan(dropped); }
    std::span<const double> y() const { return std::span(second).subspan(dropped); }
};

using Statistic = std::optional<double> (*)(const Samples&);

std::optional<double> interpolate(std::span<const double> numbers, double fraction)
{
    if (fraction < 0 || fraction > 1)
        return std::nullopt;
    std::vector<double> sorted(numbers.begin(), numbers.end());
    const double rank = fraction * static_cast<double>(sorted.size() - 1);
    const double beyond = rank - std::floor(rank);
    const auto below = sorted.begin() + static_cast<std::ptrdiff_t>(rank);
    std::ranges::nth_element(sorted, below);
    return beyond == 0 ? *below : std::lerp(*below, *std::min_element(below + 1, sorted.end()), beyond);
}

/// The sum of the products of both series' distances from their means, by Welford's method.
double comoment(std::span<const double> x, std::span<const double> y)
{
    double meanX = 0;
    double meanY = 0;
    double sum = 0;
    for (std::size_t row = 0; row < x.size(); ++row) {
        const double step = x[row] - meanX;
        meanX += step / static_cast<double>(row + 1);
        meanY += (y[row] - meanY) / static_cast<double>(row + 1);
        sum += step * (y[row] - meanY);
    }
    return sum;
}

std::optional<double> median(const Samples& samples)
{
    return interpolate(samples.x(), 0.5);
}

std::optional<double> percentile(const Samples& samples)
{
    return interpolate(samples.x(), samples.y().front());
}

std::optional<double> standardDeviation(const Samples& samples)
{
    const auto x = samples.x();
    if (x.size() < 2)
        return std::nullopt;
    return std::sqrt(comoment(x, x) / static_cast<double>(x.size() - 1));
}

std::optional<double> correlation(const Samples& samples)
{
    const double spread = std::sqrt(comoment(samples.x(), samples.x()) * comoment(samples.y(), samples.y()));
    if (spread == 0)
        return std::nullopt;
    return comoment(samples.x(), samples.y()) / spread;
}

bool allNumbers(int count, sqlite3_value** arguments)
{
    return std::all_of(arguments, arguments + count, [](sqlite3_value* argument) {
        const int type = sqlite3_value_numeric_type(argument);
        return type == SQLITE_INTEGER || type == SQLITE_FLOAT;
    });
}

Samples& samplesOf(sqlite3_context* context)
{
    auto*& samples = *static_cast<Samples**>(sqlite3_aggregate_context(context, sizeof(void*)));
    if (!samples)
        samples = new Samples;
    return *samples;
}

void addRow(sqlite3_context* context, int count, sqlite3_value** arguments)
{
    if (!allNumbers(count, arguments))
        return;
    Samples& samples = samplesOf(context);
    samples.first.push_back(sqlite3_value_double(arguments[0]));
    if (count == 2)
        samples.second.push_back(sqlite3_value_double(arguments[1]));
}

void dropRow(sqlite3_context* context, int count, sqlite3_value** arguments)
{
    if (allNumbers(count, arguments))
        ++samplesOf(context).dropped;
}

template <Statistic statistic>
void report(sqlite3_context* context)
{
    const Samples& samples = samplesOf(context);
    if (const auto result = samples.x().empty() ? std::nullopt : statistic(samples))
        sqlite3_result_double(context, *result);
}

/// SQLite calls this for every group that it began, even when a query is cut short.
template <Statistic statistic>
void finish(sqlite3_context* context)
{
    report<statistic>(context);
    delete &samplesOf(context);
}

template <Statistic statistic>
void addFunction(sqlite3* handle, const char* name, int arguments)
{
    sqlite3_create_window_function(handle, name, arguments,
                                   SQLITE_UTF8 | SQLITE_DETERMINISTIC | SQLITE_INNOCUOUS, nullptr, addRow,
                                   finish<statistic>, report<statistic>, dropRow, nullptr);
}

} // namespace

void addStatistics(sqlite3* handle)
{
    addFunction<median>(handle, "median", 1);
    addFunction<percentile>(handle, "percentile_cont", 2);
    addFunction<standardDeviation>(handle, "stddev_samp", 1);
    addFunction<correlation>(handle, "corr", 2);
}

} // namespace querent::sqlite
