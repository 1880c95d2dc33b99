#include "engine/answer/summary/phrases.h"

#include <algorithm>
#include <cmath>

namespace querent::summary {
namespace {

/// The word that a phrase's number depends on: "number" in "number of tracks".
qsizetype headWord(const QStringList& words)
{
    static const QStringList links{"of", "per", "in", "for", "by", "at", "with", "from", "to", "between"};
    for (qsizetype at = 1; at < words.size(); ++at) {
        if (links.contains(words[at]))
            return at - 1;
    }
    return words.size() - 1;
}

struct Period {
    QDate first;
    QDate last;
};

std::optional<Period> periodOf(const ResultView& view, Dimension dimension, std::size_t row)
{
    const auto grain = view.meaning(dimension.column).grain;
    QDate first = toDate(view.table().at(row, dimension.column));
    if (const auto year = view.number(dimension.column, row); year && std::abs(*year) < 10'000)
        first = QDate(static_cast<int>(*year), 1, 1);
    if (!grain || !first.isValid())
        return std::nullopt;
    switch (*grain) {
    case TimeGrain::Week: return Period{first, first.addDays(6)};
    case TimeGrain::Month: return Period{first, first.addMonths(1).addDays(-1)};
    case TimeGrain::Quarter: return Period{first, first.addMonths(3).addDays(-1)};
    case TimeGrain::Year: return Period{first, first.addYears(1).addDays(-1)};
    default: return std::nullopt;
    }
}

Period coveredPart(const ResultMeaning& meaning, Period period)
{
    return {meaning.firstDay.isValid() ? std::max(period.first, meaning.firstDay) : period.first,
            meaning.lastDay.isValid() ? std::min(period.last, meaning.lastDay) : period.last};
}

} // namespace

QStringList scopedLabels(const ResultView& view, const QString& label)
{
    return {(label + ' ' + view.meaning().scope).trimmed(), label};
}

QString toBe(const QString& label)
{
    const QStringList words = label.toLower().split(' ');
    const QString& head = words[headWord(words)];
    return singular(head) == head ? Tr::tr("is") : Tr::tr("are");
}

QString subject(const ResultView& view, Dimension dimension, std::size_t row)
{
    const ColumnMeaning& meaning = view.meaning(dimension.column);
    const Value& value = view.table().at(row, dimension.column);
    const QString name = view.name(dimension, row);
    if (isNull(value) && dimension.width == 1)
        return Tr::tr("the group with no %1").arg(meaning.label);
    if (meaning.grain == TimeGrain::Week)
        return Tr::tr("the week of %1").arg(name);
    if (meaning.kind == ColumnMeaning::Kind::Time && meaning.grain != TimeGrain::DayOfMonth)
        return name;
    static const QStringList answers{"yes", "no", "true", "false"};
    if (answers.contains(name, Qt::CaseInsensitive))
        return Tr::tr("%1 “%2”").arg(meaning.label, name);
    return toNumber(value) || name.size() == 1 ? meaning.label + ' ' + name : name;
}

QString subject(const ResultView& view, std::size_t row)
{
    QStringList names;
    for (const Dimension dimension : view.dimensions())
        names << subject(view, dimension, row);
    if (names.size() < 2)
        return names.value(0);
    return Tr::tr("%1 (%2)").arg(names.first(), names.mid(1).join(", "));
}

QString countOf(std::size_t count, const QString& label)
{
    QStringList words = label.split(' ');
    QString& head = words[headWord(words)];
    if (count != 1)
        head = plural(head);
    return formatCount(count) + ' ' + words.join(' ');
}

QString rowNoun(const ResultView& view)
{
    if (view.dimensions().size() != 1 || view.distinctCount(view.dimensions()[0]) != view.rowCount())
        return Tr::tr("row");
    const ColumnMeaning& meaning = view.meaning(view.dimensions()[0].column);
    if (std::ranges::any_of(view.table().columns[view.dimensions()[0].column].values, isNull))
        return Tr::tr("row");
    if (meaning.bandWidth)
        return Tr::tr("band");
    if (view.dimensions()[0].width > 1 && meaning.label.endsWith("name"))
        return Tr::tr("name");
    QString noun = meaning.label;
    if (noun.endsWith(" name"))
        noun.chop(5);
    return noun;
}

QString when(const ResultView& view, Dimension dimension, std::size_t row)
{
    const bool day = view.meaning(dimension.column).grain.value_or(TimeGrain::Day) == TimeGrain::Day
                     && toDate(view.table().at(row, dimension.column)).isValid();
    return (day ? Tr::tr("on %1") : Tr::tr("in %1")).arg(subject(view, dimension, row));
}

QString amount(const ResultView& view, std::size_t measure, double value)
{
    return formatNumber(value, view.meaning(measure).unit);
}

QString percent(double fraction)
{
    return formatNumber(fraction, {Unit::Kind::Fraction, {}});
}

QString distance(const ResultView& view, std::size_t measure, double value, double base)
{
    const ColumnMeaning& meaning = view.meaning(measure);
    const double gap = std::abs(value - base);
    QString size = amount(view, measure, gap);
    if (size.endsWith('%'))
        return Tr::tr("%1 points").arg(size.chopped(1));
    // A ratio means nothing on a scale such as temperature, whose zero is arbitrary.
    const bool hasTrueZero = meaning.additive || meaning.unit.kind == Unit::Kind::Money;
    return hasTrueZero && value >= 0 && base > 0 ? Tr::tr("%1 (%2)").arg(size, percent(gap / base)) : size;
}

QString missingValues(const ResultView& view, std::size_t column)
{
    const auto missing = std::ranges::count_if(view.table().columns[column].values, isNull);
    if (missing == 0)
        return {};
    return (missing == 1 ? Tr::tr("%1 of the %2 has no %3.") : Tr::tr("%1 of the %2 have no %3."))
        .arg(formatCount(missing), countOf(view.rowCount(), rowNoun(view)), view.meaning(column).label);
}

bool isPartPeriod(const ResultView& view, Dimension dimension, std::size_t row)
{
    const auto period = periodOf(view, dimension, row);
    if (!period)
        return false;
    const Period covered = coveredPart(view.meaning(), *period);
    const qint64 days = covered.first.daysTo(covered.last) + 1;
    return days > 0 && 10 * days < 9 * (period->first.daysTo(period->last) + 1);
}

QString partPeriodCaution(const ResultView& view, Dimension dimension, std::size_t row)
{
    if (!isPartPeriod(view, dimension, row))
        return {};
    const Period covered = coveredPart(view.meaning(), *periodOf(view, dimension, row));
    return Tr::tr("%1 covers only %2 to %3, so it cannot be compared with a whole period.")
        .arg(subject(view, dimension, row), formatValue(covered.first, {}), formatValue(covered.last, {}));
}

std::optional<double> correlation(const std::vector<std::pair<double, double>>& points)
{
    double count = 0;
    double meanX = 0;
    double meanY = 0;
    double xx = 0;
    double yy = 0;
    double xy = 0;
    for (const auto& [x, y] : points) {
        const double dx = x - meanX;
        const double dy = y - meanY;
        meanX += dx / ++count;
        meanY += dy / count;
        xx += dx * (x - meanX);
        yy += dy * (y - meanY);
        xy += dx * (y - meanY);
    }
    const double r = xy / std::sqrt(xx * yy);
    return std::isfinite(r) ? std::optional(r) : std::nullopt;
}

} // namespace querent::summary
