#pragma once

#include "engine/eval/run.h"
#include "widgets/common/job.h"

#include <QWidget>

class QBoxLayout;
class QLabel;
class QTabWidget;

namespace querent {

class TraceView;

/// One case: the expected rows and SQL beside the actual ones, and its trace.
class CaseDetail : public QWidget {
    Q_OBJECT

public:
    explicit CaseDetail(Workspace& workspace);

    /// Null shows nothing.
    void showCase(const eval::CaseResult* result);

signals:
    void failed(const QString& message);

private:
    /// Only while its tab is on show.
    void showTrace();

    Workspace& m_workspace;
    QString m_traceId;
    QLabel* m_asked;
    QLabel* m_findings;
    QBoxLayout* m_rows;
    QBoxLayout* m_queries;
    TraceView* m_trace;
    QTabWidget* m_tabs;
    Job m_loading;
};

} // namespace querent
