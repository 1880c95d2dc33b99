#pragma once

#include "engine/workspace/traces.h"
#include "widgets/common/job.h"

#include <QDialog>

class QPlainTextEdit;

namespace querent {

namespace ui {
class Banner;
class CodeEditor;
} // namespace ui

/// Takes a note or corrected SQL into the review queue. It closes only once they are stored.
class FeedbackDialog : public QDialog {
    Q_OBJECT

public:
    /// With the trace's own `dataset`, a correction must pass the guard. It may be null.
    FeedbackDialog(Workspace& workspace, const TraceSummary& trace, DatasetHandle dataset, QWidget* parent);

private:
    void send();

    Workspace& m_workspace;
    TraceSummary m_trace;
    DatasetHandle m_dataset;
    QPlainTextEdit* m_note;
    ui::CodeEditor* m_sql;
    ui::Banner* m_problem;
    Job m_job;
};

} // namespace querent
