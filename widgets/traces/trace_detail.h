#pragma once

#include "engine/workspace/traces.h"
#include "widgets/common/job.h"

#include <QFrame>

class QLabel;
class QPushButton;
class QTabWidget;

namespace querent {

namespace ui {
class Banner;
}
class FeedbackBar;
class SectionView;
class TraceView;

/// One stored trace with all that can be done about it, or the comparison of two.
class TraceDetail : public QFrame {
    Q_OBJECT

public:
    explicit TraceDetail(Workspace& workspace);

    /// Shows the last, beside the first if there are two. `outgrown` says why its verified answer is not
    /// used.
    void showTraces(const QStringList& ids, const QString& outgrown);
    void setDataset(const DatasetHandle& dataset);
    void setOptions(const AskOptions& options) { m_options = options; }

    bool busy() const { return m_loading.running() || m_running.running(); }

signals:
    /// The stored traces or their feedback have changed.
    void changed();
    void failed(const QString& message);

private:
    struct Shown {
        StoredTrace trace;
        std::optional<StoredTrace> earlier;
    };

    void present(const Shown& shown);
    void compare(const StoredTrace& first, const StoredTrace& second);
    void askAgain();

    Workspace& m_workspace;
    DatasetHandle m_dataset;
    AskOptions m_options;
    StoredTrace m_trace;
    /// The trace that the comparison belongs to, which keeps it through a reload.
    QString m_ranAgain;
    QLabel* m_question;
    QPushButton* m_again;
    FeedbackBar* m_feedback;
    ui::Banner* m_outgrown;
    QTabWidget* m_tabs;
    SectionView* m_answer;
    TraceView* m_steps;
    SectionView* m_comparison;
    Job m_loading;
    Job m_running;
};

} // namespace querent
