#include "widgets/traces/trace_graph.h"

#include "charts/theme.h"
#include "engine/pipeline/graph.h"

#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <set>

namespace querent {
namespace {

constexpr int graphHeight = 92;
constexpr double nodeHeight = 36;
constexpr double gapBetweenNodes = 16;

/// The last two nodes run side by side, so they share a column.
int columnOfNode(Node node)
{
    return static_cast<int>(std::min(node, Node::FormatResults));
}

std::set<TraceGraph::Step> allSteps()
{
    std::set<TraceGraph::Step> steps;
    for (const pipeline::Edge& edge : pipeline::answerGraph().edges) {
        for (const Node to : edge.to) {
            if (edge.from)
                steps.emplace(*edge.from, to);
        }
    }
    return steps;
}

} // namespace

TraceGraph::TraceGraph()
{
    setFixedHeight(graphHeight);
    setFont(themeFont(11));
    setAccessibleName(tr("The path through the graph"));
}

void TraceGraph::showPath(const std::vector<Span>& spans)
{
    m_states.clear();
    m_taken.clear();
    std::optional<Node> last;
    for (const Span& span : spans) {
        m_states[span.node] = span.state;
        if (last)
            ++m_taken[{*last, span.node}];
        if (span.node < Node::FormatResults)
            last = span.node;
    }
    update();
}

void TraceGraph::highlight(std::optional<Node> node)
{
    m_highlighted = node;
    update();
}

int TraceGraph::timesTaken(const Step& step) const
{
    return m_taken.contains(step) ? m_taken.at(step) : 0;
}

QRectF TraceGraph::boxOf(Node node) const
{
    const double pitch = (width() - 24 + gapBetweenNodes) / (columnOfNode(Node::FormatChartData) + 1);
    const double shift = node == Node::FormatResults ? -0.6 : node == Node::FormatChartData ? 0.6 : 0;
    return {12 + columnOfNode(node) * pitch, (graphHeight - nodeHeight) / 2 + shift * nodeHeight,
            pitch - gapBetweenNodes, nodeHeight};
}

void TraceGraph::paintStep(QPainter& painter, const Step& step) const
{
    const QRectF from = boxOf(step.first);
    const QRectF to = boxOf(step.second);
    const int times = timesTaken(step);
    QPainterPath path;
    QPointF tip;
    QPointF back;
    if (step.second > step.first) {
        tip = {to.left() - 1, to.center().y()};
        back = {-5, 0};
        path.moveTo(from.right(), from.center().y());
        path.cubicTo({tip.x() - 6, from.center().y()}, {from.right() + 2, tip.y()}, tip + back);
    } else {
        // Repairs loop back, from the nearer node above and from the farther below.
        const bool above = columnOfNode(step.first) - columnOfNode(step.second) == 1;
        const double edge = above ? from.top() : from.bottom();
        const double bend = edge + (above ? -22 : 22);
        tip = {to.center().x(), edge};
        back = {0, above ? -5.0 : 5.0};
        path.moveTo(from.center().x(), edge);
        path.cubicTo({from.center().x(), bend}, {tip.x(), bend}, tip + back);
    }
    const QColor colour = times > 0 ? colours().accent : colours().line;
    painter.strokePath(path, QPen(colour, times > 0 ? 1.6 : 1.2));
    const QPointF side = back.transposed() * 0.7;
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    painter.drawPolygon(QPolygonF({tip, tip + back + side, tip + back - side}));
    if (times > 1 && step.second < step.first) {
        painter.setPen(colour);
        painter.drawText(path.pointAtPercent(0.5) + QPointF(-6, back.y() < 0 ? -3 : 11),
                         u'×' + QString::number(times));
    }
}

void TraceGraph::paintNode(QPainter& painter, Node node) const
{
    const bool reached = m_states.contains(node);
    const bool stopped = reached && m_states.at(node) != Span::State::Done;
    const QColor outline = !reached ? colours().line : stopped ? colours().danger : colours().accent;
    painter.setPen(QPen(outline, node == m_highlighted ? 2.2 : 1));
    painter.setBrush(!reached ? colours().surface : stopped ? colours().dangerWash : colours().accentWash);
    painter.drawRoundedRect(boxOf(node), 7, 7);
    painter.setPen(reached ? colours().ink : colours().faint);
    painter.drawText(boxOf(node).adjusted(5, 0, -5, 0), Qt::AlignCenter | Qt::TextWordWrap, nodeTitle(node));
}

void TraceGraph::paintEvent(QPaintEvent*)
{
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const Step& step : allSteps())
        paintStep(painter, step);
    for (const auto& [node, work] : pipeline::answerGraph().nodes)
        paintNode(painter, node);
}

void TraceGraph::mousePressEvent(QMouseEvent* event)
{
    for (const auto& [node, state] : m_states) {
        if (boxOf(node).contains(event->position()))
            return emit nodeChosen(node);
    }
}

} // namespace querent
