#pragma once

#include "engine/pipeline/trace.h"
#include "engine/sql/dialect.h"

#include <QWidget>

class QBoxLayout;
class QTreeWidget;

namespace querent {

class SectionView;
class TraceGraph;

/// One run: its path through the graph, a waterfall of its times, and all about the step that is chosen.
class TraceView : public QWidget {
    Q_OBJECT

public:
    TraceView();

    void showTrace(const Trace& trace, sql::Dialect dialect = sql::Dialect::DuckDb);

protected:
    void resizeEvent(QResizeEvent*) override;

private:
    void fitPanes();
    void showRow(int row);
    void chooseNode(Node node);

    Trace m_trace;
    sql::Dialect m_dialect = sql::Dialect::DuckDb;
    TraceGraph* m_graph;
    QTreeWidget* m_waterfall;
    SectionView* m_sections;
    QBoxLayout* m_panes;
};

} // namespace querent
