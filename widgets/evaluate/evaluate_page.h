#pragma once

#include "engine/eval/evaluate.h"
#include "widgets/common/job.h"
#include "widgets/evaluate/case_model.h"

#include <QWidget>

class QProgressBar;
class QPushButton;
class QStackedWidget;

namespace querent {

namespace ui {
class Banner;
}
class OpenData;
class RunView;

/// Runs a golden set, and shows its runs. It starts with the set beside the open data, or else the last one
/// run.
class EvaluatePage : public QWidget {
    Q_OBJECT

public:
    /// `asking` gives the model and the limits as they are when a run starts.
    EvaluatePage(Workspace& workspace, const OpenData& data, std::function<AskOptions()> asking);

    void useSet(const QString& casesPath);

private:
    void findSet(const DatasetHandle& dataset);
    void chooseSet();
    void start(std::size_t most);
    void showProgress(int finished, int total);
    void showRun(const RunHandle& run);
    void showState();

    Workspace& m_workspace;
    std::function<AskOptions()> m_asking;
    QString m_casesPath;
    eval::RunOptions m_options{.judge = ""};
    /// A set's gates are those of its last run, until the user sets others.
    bool m_gatesSettled = false;

    QPushButton* m_set;
    QPushButton* m_gates;
    QPushButton* m_quick;
    QPushButton* m_full;
    QPushButton* m_stop;
    QProgressBar* m_progress;
    ui::Banner* m_banner;
    RunView* m_runs;
    QStackedWidget* m_body;
    Job m_finding;
    Job m_running;
};

} // namespace querent
