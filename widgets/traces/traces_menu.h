#pragma once

#include "engine/workspace/traces.h"
#include "widgets/common/job.h"

#include <QMenu>

namespace querent {

/// What can be done with many traces at once: export, import, delete, and how they are kept.
class TracesMenu : public QMenu {
    Q_OBJECT

public:
    /// `listed` gives the filter of the traces that are on show.
    TracesMenu(Workspace& workspace, std::function<TraceFilter()> listed, QWidget* page);

    void exportTo(const QString& file);
    void importFrom(const QString& file);

signals:
    void changed();
    void reported(const QString& message);
    void failed(const QString& message);

private:
    void chooseExport();
    void chooseImport();
    void confirmDeleting();
    /// The work gives the words that report it.
    void perform(const QString& doing, const std::function<Result<QString>(const std::stop_token&)>& work);

    Workspace& m_workspace;
    std::function<TraceFilter()> m_listed;
    Job m_job;
};

} // namespace querent
