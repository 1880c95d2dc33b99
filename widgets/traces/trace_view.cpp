#include "widgets/traces/trace_view.h"

#include "charts/theme.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/question/node_strip.h"
#include "widgets/traces/section_view.h"
#include "widgets/traces/trace_graph.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>
#include <QTreeWidget>

namespace querent {
namespace {

enum WaterfallColumn { StepColumn, BarColumn, TimeColumn };

/// Draws the part of the whole run that an item holds as a QLineF's two x values, from 0 to 1.
class WaterfallBars : public QStyledItemDelegate {
public:
    using QStyledItemDelegate::QStyledItemDelegate;

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        QStyledItemDelegate::paint(painter, option, index);
        if (!index.data(Qt::UserRole).isValid())
            return;
        const QLineF part = index.data(Qt::UserRole).toLineF();
        const QRectF track = QRectF(option.rect).adjusted(4, 0, -6, 0);
        const QRectF bar(track.left() + part.x1() * track.width(), track.center().y() - 4,
                         std::max(2.0, part.dx() * track.width()), 8);
        painter->fillRect(bar, index.data(Qt::ForegroundRole).value<QBrush>());
    }
};

QTreeWidgetItem* waterfallItem(const Span& span, std::chrono::microseconds whole)
{
    const auto share = [&](std::chrono::microseconds time) {
        return std::clamp(1.0 * time / whole, 0.0, 1.0);
    };
    auto* item = new QTreeWidgetItem({nodeTitle(span.node), {}, durationText(span.duration)});
    item->setIcon(StepColumn, spanIcon(span.state));
    item->setData(BarColumn, Qt::UserRole,
                  QLineF(share(span.start), 0, share(span.start + span.duration), 0));
    item->setForeground(BarColumn, span.state == Span::State::Failed ? colours().danger : colours().accent);
    item->setForeground(TimeColumn, colours().muted);
    item->setTextAlignment(TimeColumn, Qt::AlignRight | Qt::AlignVCenter);
    return item;
}

} // namespace

TraceView::TraceView()
    : m_graph(new TraceGraph), m_waterfall(ui::named(new QTreeWidget, "spans", tr("Steps"))),
      m_sections(ui::named(new SectionView, "spanFields", tr("Input and output"))),
      m_panes(ui::row({m_waterfall, m_sections}, 0))
{
    m_waterfall->setColumnCount(3);
    m_waterfall->setHeaderHidden(true);
    m_waterfall->setRootIsDecorated(false);
    m_waterfall->setItemDelegateForColumn(BarColumn, new WaterfallBars(this));
    m_waterfall->header()->setStretchLastSection(false);
    m_waterfall->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    m_waterfall->header()->setSectionResizeMode(BarColumn, QHeaderView::Stretch);
    setLayout(ui::column({m_graph, m_panes}, 0));
    connect(m_waterfall, &QTreeWidget::currentItemChanged, this,
            [this](QTreeWidgetItem* item) { showRow(m_waterfall->indexOfTopLevelItem(item)); });
    connect(m_graph, &TraceGraph::nodeChosen, this, &TraceView::chooseNode);
}

void TraceView::showTrace(const Trace& trace, sql::Dialect dialect)
{
    m_waterfall->clear();
    m_trace = trace;
    m_dialect = dialect;
    m_graph->showPath(trace.spans);
    std::chrono::microseconds whole(1);
    for (const Span& span : trace.spans)
        whole = std::max(whole, span.start + span.duration);
    for (const Span& span : trace.spans)
        m_waterfall->addTopLevelItem(waterfallItem(span, whole));
    if (trace.attempts.size() > 1) {
        auto* attempts =
            new QTreeWidgetItem(m_waterfall, {tr("%1 attempts at SQL").arg(trace.attempts.size())});
        attempts->setIcon(StepColumn, ui::icon("diff"));
    }
    fitPanes();
    const auto failed = std::ranges::find(trace.spans, Span::State::Failed, &Span::state);
    m_waterfall->setCurrentItem(m_waterfall->topLevelItem(
        failed == trace.spans.end() ? 0 : static_cast<int>(failed - trace.spans.begin())));
}

void TraceView::resizeEvent(QResizeEvent*)
{
    fitPanes();
}

void TraceView::fitPanes()
{
    // In a narrow pane the graph's names would not fit, and the waterfall tells the path too.
    const bool isWide = width() >= 600;
    m_graph->setVisible(isWide);
    m_panes->setDirection(isWide ? QBoxLayout::LeftToRight : QBoxLayout::TopToBottom);
    m_waterfall->ensurePolished();
    const int whole = std::max(0, m_waterfall->sizeHintForRow(0)) * m_waterfall->topLevelItemCount() + 14;
    m_waterfall->setMaximumSize(isWide
                                    ? QSize(std::min(width() / 2, 400), QWIDGETSIZE_MAX)
                                    : QSize(QWIDGETSIZE_MAX, std::min(whole, std::max(120, height() / 2))));
}

void TraceView::showRow(int row)
{
    const bool isSpan = row >= 0 && row < std::ssize(m_trace.spans);
    m_graph->highlight(isSpan ? std::optional(m_trace.spans[row].node) : std::nullopt);
    m_sections->showSections(isSpan    ? spanSections(m_trace.spans[row])
                             : row < 0 ? TraceSections()
                                       : attemptSections(m_trace.attempts, m_dialect));
}

/// Choosing a node again goes on to its next run.
void TraceView::chooseNode(Node node)
{
    const int count = static_cast<int>(m_trace.spans.size());
    for (int step = 1; step <= count; ++step) {
        const int row = (m_waterfall->currentIndex().row() + step) % count;
        if (m_trace.spans[row].node == node)
            return m_waterfall->setCurrentItem(m_waterfall->topLevelItem(row));
    }
}

} // namespace querent
