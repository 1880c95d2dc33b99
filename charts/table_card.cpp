#include "charts/chart_types.h"

#include <QFontMetricsF>

#include <algorithm>

namespace querent::charts {
namespace {

/// A table as a picture, for an answer that has no chart and is saved as one.
class TableCard : public Chart {
public:
    TableCard(ChartSpec given, const Theme& theme) : Chart(std::move(given), theme) {}

private:
    static constexpr double rowHeight = 26;
    static constexpr double padding = 8;

    qsizetype rows() const { return spec().columns.front().cells.size(); }
    double heightNeeded(double) const override { return rowHeight * static_cast<double>(rows() + 1); }

    double widthWanted(const ChartColumn& column) const
    {
        double widest = m_heading.width(startOf(column.heading));
        for (const QString& cell : column.cells)
            widest = std::max(widest, m_cell.width(startOf(cell)));
        return std::min(widest, 260.0) + 3 * padding;
    }

    /// More than a cell has room for.
    static QString startOf(const QString& text) { return printable(text.left(400)); }

    void arrange(QRectF area, Frame& frame) override
    {
        double wanted = 0;
        for (const ChartColumn& column : spec().columns)
            wanted += widthWanted(column);
        QRectF cell(area.topLeft(), QSizeF(0, rowHeight));
        for (const ChartColumn& column : spec().columns) {
            cell = {cell.right(), area.top(), widthWanted(column) * area.width() / wanted, rowHeight};
            writeCell(frame, column, column.heading, cell, m_heading);
            for (qsizetype row = 0; row < rows(); ++row)
                writeCell(frame, column, column.cells[row],
                          cell.translated(0, rowHeight * static_cast<double>(row + 1)), m_cell);
        }
    }

    static void writeCell(Frame& frame, const ChartColumn& column, const QString& text, QRectF cell,
                          const TextStyle& style)
    {
        const QPointF anchor(column.isQuantity ? cell.right() - padding : cell.left() + padding,
                             cell.center().y());
        frame.write(
            {QFontMetricsF(style.font).elidedText(startOf(text), Qt::ElideRight, cell.width() - 2 * padding)},
            anchor, column.isQuantity ? Qt::AlignRight : Qt::AlignLeft, style);
        frame.rule({cell.bottomLeft(), cell.bottomRight()}, frame.theme().line);
    }

    TextStyle m_heading{themeFont(12, QFont::DemiBold)};
    TextStyle m_cell{themeFont(13), &Theme::ink};
};

} // namespace

std::unique_ptr<Chart> makeTableCard(ChartSpec spec, const Theme& theme)
{
    return spec.columns.empty() ? nullptr : std::make_unique<TableCard>(std::move(spec), theme);
}

} // namespace querent::charts
