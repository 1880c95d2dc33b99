#pragma once

#include "engine/pipeline/trace.h"

#include <QWidget>

#include <map>

namespace querent {

/// The graph's nodes and edges, with the path that one run took drawn over them.
class TraceGraph : public QWidget {
    Q_OBJECT

public:
    using Step = std::pair<Node, Node>;

    TraceGraph();

    void showPath(const std::vector<Span>& spans);
    void highlight(std::optional<Node> node);

    /// How often the run went from one node to the other.
    int timesTaken(const Step& step) const;

signals:
    void nodeChosen(querent::Node node);

protected:
    void paintEvent(QPaintEvent*) override;
    void mousePressEvent(QMouseEvent* event) override;

private:
    QRectF boxOf(Node node) const;
    void paintStep(QPainter& painter, const Step& step) const;
    void paintNode(QPainter& painter, Node node) const;

    /// The state of each node's last run.
    std::map<Node, Span::State> m_states;
    std::map<Step, int> m_taken;
    std::optional<Node> m_highlighted;
};

} // namespace querent
