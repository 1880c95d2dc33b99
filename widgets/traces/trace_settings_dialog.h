#pragma once

#include "engine/workspace/collectors.h"
#include "widgets/common/job.h"

#include <QDialog>

class QLineEdit;
class QSpinBox;

namespace querent {

namespace ui {
class Banner;
}

/// How long traces are kept, and the collectors that they are sent to.
class TraceSettingsDialog : public QDialog {
    Q_OBJECT

public:
    TraceSettingsDialog(Workspace& workspace, QWidget* parent);

private:
    void load();
    void save();

    Workspace& m_workspace;
    QSpinBox* m_days;
    QLineEdit* m_otlp;
    QLineEdit* m_opik;
    QLineEdit* m_project;
    QLineEdit* m_opikWorkspace;
    QLineEdit* m_key;
    ui::Banner* m_banner;
    QPushButton* m_save;
    Job m_job;
};

} // namespace querent
