#include "widgets/details/table_pane.h"

#include "widgets/common/parts.h"
#include "widgets/details/result_model.h"

#include <QEvent>
#include <QHeaderView>
#include <QTableView>

#include <numeric>

namespace querent {

TablePane::TablePane()
    : m_model(new ResultModel(this)), m_view(ui::named(new QTableView, "result", tr("Result"))),
      m_count(ui::named(ui::paragraph({}, "footer"), "rowCount"))
{
    m_view->setModel(m_model);
    m_view->setShowGrid(false);
    m_view->setWordWrap(false);
    m_view->setTabKeyNavigation(false);
    m_view->setHorizontalScrollMode(QTableView::ScrollPerPixel);
    m_view->horizontalHeader()->setSectionsClickable(false);
    m_view->verticalHeader()->hide();
    m_view->verticalHeader()->setSectionResizeMode(QHeaderView::Fixed);
    m_view->verticalHeader()->setDefaultSectionSize(30);
    m_view->setSelectionMode(QTableView::SingleSelection);
    m_view->viewport()->installEventFilter(this);
    setLayout(ui::column({m_view, m_count}, 0));
}

void TablePane::showAnswer(const Answer& answer)
{
    m_model->setResult(answer.table, answer.meaning.columns);
    m_view->scrollToTop();
    measureColumns();
    spreadColumns();
    const int rows = m_model->rowCount();
    m_count->setText(answer.table && answer.table->truncated ? tr(
                         "Cut at %Ln row(s). Raise the row limit under Limits to see more.", nullptr, rows)
                                                             : tr("%Ln row(s)", nullptr, rows));
}

int TablePane::widthWanted() const
{
    return std::reduce(m_widths.begin(), m_widths.end());
}

bool TablePane::eventFilter(QObject*, QEvent* event)
{
    if (event->type() == QEvent::Resize)
        spreadColumns();
    return false;
}

void TablePane::measureColumns()
{
    constexpr int mostCells = 1'500;
    constexpr int padding = 30;
    constexpr int widest = 340;
    const int columns = m_model->columnCount();
    const int rows = m_model->rowCount();
    const int samples = std::min({rows, 60, mostCells / std::max(columns, 1)});
    const QFontMetrics metrics = m_view->fontMetrics();
    m_widths.clear();
    for (int column = 0; column < columns; ++column) {
        int width =
            metrics.size(0, m_model->headerData(column, Qt::Horizontal, Qt::DisplayRole).toString()).width();
        for (int sample = 0; sample < samples; ++sample) {
            const auto row = static_cast<int>((rows - 1LL) * sample / std::max(samples - 1, 1));
            width = std::max(width, metrics.horizontalAdvance(m_model->index(row, column).data().toString()));
        }
        m_widths.push_back(std::min(width + padding, widest));
    }
}

void TablePane::spreadColumns()
{
    const int columns = static_cast<int>(m_widths.size());
    // Any wider, and the eye loses its row between two columns.
    constexpr int mostAdded = 150;
    const int spare = std::clamp(m_view->viewport()->width() - widthWanted(), 0, columns * mostAdded);
    for (int column = 0; column < columns; ++column)
        m_view->setColumnWidth(column, m_widths[column] + (spare + column) / columns);
}

} // namespace querent
