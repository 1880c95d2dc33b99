#include "engine/answer/chart_data.h"

#include "engine/answer/chart_limits.h"
#include "engine/answer/column_text.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"

#include <QHash>

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>

namespace querent {
namespace {

qsizetype mostCategories(ChartType type, bool inOwnOrder)
{
    if (type == ChartType::Pie)
        return 8;
    return type == ChartType::HorizontalBar || !inOwnOrder ? 25 : 120;
}

class SpecBuilder {
public:
    SpecBuilder(const ResultView& view, const ChartChoice& choice)
        : m_view(view), m_crossed(!choice.series.isEmpty()), m_spec{.type = choice.type}
    {
        for (const std::size_t measure : view.measures()) {
            if (choice.y.contains(view.table().columns[measure].name))
                m_measures.push_back(measure);
        }
    }

    ChartSpec build()
    {
        m_spec.y = numberAxis(m_measures.front());
        if (m_spec.type == ChartType::Scatter)
            plotScatter();
        else if (m_spec.type == ChartType::Number)
            plotFigures();
        else if (m_view.dimensions().empty())
            plotMeasuresAsBars();
        else
            plotAlongAxis();
        if (m_view.table().truncated)
            m_captions << Tr::tr("Drawn from the first %1 rows of a longer result.")
                              .arg(formatCount(m_view.rowCount()));
        m_spec.title = capitalised((m_spec.title + ' ' + m_view.meaning().scope).trimmed());
        m_spec.caption = m_captions.join(' ').simplified();
        return m_spec;
    }

private:
    const QString& label(std::size_t column) const { return m_view.meaning(column).label; }
    Dimension axis() const { return m_view.dimensions().front(); }

    QString measureLabels() const
    {
        QStringList labels;
        for (const std::size_t measure : m_measures)
            labels << label(measure);
        return listInWords(labels);
    }

    ChartAxis numberAxis(std::size_t column) const
    {
        return {.title = capitalised(label(column)),
                .unit = m_view.meaning(column).unit,
                .wholeNumbers = std::ranges::all_of(m_view.figures(column),
                                                    [](Figure f) { return f.value == std::floor(f.value); })};
    }

    /// The rest can be shown as one sum.
    bool canSumTail() const
    {
        return m_view.isWhole()
               && std::ranges::all_of(m_measures, [&](std::size_t m) { return m_view.meaning(m).additive; });
    }

    void plotFigures()
    {
        m_spec.title = m_view.rowName(0);
        for (const std::size_t measure : m_measures) {
            const auto value = m_view.number(measure, 0);
            m_spec.series.push_back(
                {capitalised(label(measure)), value ? QList{QPointF(0, *value)} : QList<QPointF>()});
            m_spec.figures << (value ? m_view.text(measure, 0) : Tr::tr("No value"));
        }
    }

    void plotMeasuresAsBars()
    {
        m_spec.title = measureLabels();
        m_spec.x.scale = ChartAxis::Scale::Categories;
        m_spec.y.title.clear();
        ChartSeries& series = m_spec.series.emplace_back();
        for (const std::size_t measure : m_measures) {
            if (const auto value = m_view.number(measure, 0))
                series.points << QPointF(static_cast<double>(m_spec.x.categories.size()), *value);
            m_spec.x.categories << capitalised(label(measure));
        }
    }

    void plotScatter()
    {
        const std::size_t across = m_view.measures().front();
        m_spec.title = Tr::tr("%1 against %2").arg(measureLabels(), label(across));
        m_spec.x = numberAxis(across);
        QList<QPointF> points;
        for (const Figure y : m_view.figures(m_measures.front())) {
            if (const auto x = m_view.number(across, y.row))
                points << QPointF(*x, y.value);
        }
        m_spec.series.push_back({m_spec.y.title, points});
        m_captions << limitPoints(m_spec);
    }

    void plotAlongAxis()
    {
        QStringList splits;
        for (const Dimension dimension : m_view.dimensions())
            splits << label(dimension.column);
        m_spec.title = Tr::tr("%1 by %2").arg(measureLabels(), listInWords(splits));
        if (m_measures.size() > 1)
            m_spec.y.title.clear();

        const bool joined = m_spec.type == ChartType::Line || m_spec.type == ChartType::Area;
        const bool inOwnOrder = joined || followsAxisOrder();
        fillSeries(inOwnOrder ? m_view.rowsAlong(axis()) : rowsByRank(), joined && chooseContinuousScale());
        if (m_crossed)
            m_captions << limitSeries(m_spec);
        if (joined)
            m_captions << limitPoints(m_spec);
        else
            m_captions << limitCategories(m_spec, mostCategories(m_spec.type, inOwnOrder),
                                          canSumTail() && !inOwnOrder);
    }

    bool followsAxisOrder() const
    {
        if (m_spec.type == ChartType::Histogram || m_view.form() == ResultView::Form::Timeline)
            return true;
        const bool isKey = m_view.meaning(axis().column).unit.kind == Unit::Kind::Identifier
                           && m_view.meaning(axis().column).kind != ColumnMeaning::Kind::Time;
        return m_view.hasOwnOrder(axis()) && !isKey && m_spec.type != ChartType::Pie
               && (m_crossed || !m_view.meaning().ordered);
    }

    /// In the order that was asked for, or else largest first.
    std::vector<std::size_t> rowsByRank() const
    {
        std::vector<std::size_t> rows(m_view.rowCount());
        std::iota(rows.begin(), rows.end(), 0);
        const bool asked = m_view.meaning().ordered || m_view.form() == ResultView::Form::Drivers;
        if (!asked || m_spec.type == ChartType::Pie) {
            std::ranges::stable_sort(rows, std::greater(), [&](std::size_t row) {
                return m_view.number(m_view.mainMeasure(), row);
            });
        }
        return rows;
    }

    /// Dates and plain numbers are spaced by their values; anything else becomes categories.
    bool chooseContinuousScale()
    {
        const ColumnMeaning& meaning = m_view.meaning(axis().column);
        if (meaning.bandWidth || (meaning.grain && !m_view.isChronological(axis())))
            return false;
        bool missing = false;
        for (std::size_t row = 0; row < m_view.rowCount(); ++row) {
            if (isNull(m_view.table().at(row, axis().column)))
                missing = true;
            else if (!m_view.position(axis(), row))
                return false;
        }
        if (missing)
            m_captions << Tr::tr("Rows with no %1 are not drawn.").arg(meaning.label);
        m_spec.x = numberAxis(axis().column);
        m_spec.x.grain = meaning.grain;
        if (!isNumeric(m_view.table().columns[axis().column].type))
            m_spec.x.scale = ChartAxis::Scale::Dates;
        else if (m_view.isChronological(axis()))
            m_spec.x.unit = {Unit::Kind::Identifier, {}};
        return true;
    }

    void fillSeries(const std::vector<std::size_t>& rows, bool continuous)
    {
        if (!continuous)
            m_spec.x = {.scale = ChartAxis::Scale::Categories, .title = capitalised(label(axis().column))};
        for (const std::size_t row : rows) {
            const auto x = continuous ? m_view.position(axis(), row) : categoryOf(row);
            for (const std::size_t measure : m_measures) {
                ChartSeries& series = seriesNamed(m_crossed ? m_view.name(m_view.dimensions()[1], row)
                                                            : capitalised(label(measure)));
                if (const auto y = m_view.number(measure, row); x && y)
                    series.points << QPointF(*x, *y);
            }
        }
        for (ChartSeries& series : m_spec.series)
            std::ranges::stable_sort(series.points, {}, &QPointF::x);
    }

    /// Rows that merely share a name keep a bar each.
    double categoryOf(std::size_t row)
    {
        QString name = m_crossed ? m_view.name(axis(), row) : m_view.rowName(row);
        if (const int seen = m_crossed ? 1 : ++m_timesNamed[name]; seen > 1)
            name += QString(" (%1)").arg(seen);
        if (!m_categoryIndex.contains(name) || !m_crossed) {
            m_categoryIndex.insert(name, m_spec.x.categories.size());
            m_spec.x.categories << name;
        }
        return static_cast<double>(m_categoryIndex.value(name));
    }

    ChartSeries& seriesNamed(const QString& name)
    {
        if (!m_seriesIndex.contains(name)) {
            m_seriesIndex.insert(name, m_spec.series.size());
            m_spec.series.push_back({name, {}});
        }
        return m_spec.series[m_seriesIndex.value(name)];
    }

    const ResultView& m_view;
    bool m_crossed;
    ChartSpec m_spec;
    std::vector<std::size_t> m_measures;
    QStringList m_captions;
    QHash<QString, qsizetype> m_categoryIndex;
    QHash<QString, int> m_timesNamed;
    QHash<QString, std::size_t> m_seriesIndex;
};

} // namespace

ChartSpec buildChartSpec(const ResultView& view, const ChartChoice& choice)
{
    return choice.type == ChartType::Table ? ChartSpec() : SpecBuilder(view, choice).build();
}

ChartSpec buildTableSpec(const ResultView& view, const QString& title)
{
    constexpr std::size_t mostRows = 20;
    constexpr std::size_t mostColumns = 7;
    const std::size_t rows = std::min(view.rowCount(), mostRows);
    const std::vector<ColumnText> texts = columnTexts(view.table(), view.meaning().columns);
    ChartSpec spec{.title = title};
    for (const ColumnText& text : std::span(texts).first(std::min(texts.size(), mostColumns))) {
        ChartColumn column{text.heading(), {}, text.isQuantity()};
        for (std::size_t row = 0; row < rows; ++row)
            column.cells << text.cell(row).left(100).simplified();
        spec.columns.push_back(column);
    }
    if (rows < view.rowCount() || view.table().truncated)
        spec.caption = Tr::tr("The first %1 rows of a longer result.").arg(formatCount(rows));
    else if (rows == 0)
        spec.caption = Tr::tr("No rows.");
    if (texts.size() > mostColumns)
        spec.caption +=
            ' '
            + Tr::tr("%1 of %2 columns are shown.").arg(formatCount(mostColumns), formatCount(texts.size()));
    spec.caption = spec.caption.trimmed();
    return spec;
}

} // namespace querent
