#pragma once

#include "engine/workspace/traces.h"
#include "widgets/common/job.h"

#include <QTreeWidget>

namespace querent {

/// The traces that match a filter, fetched a page at a time as it scrolls.
class TraceList : public QTreeWidget {
    Q_OBJECT

public:
    explicit TraceList(Workspace& workspace);

    /// What was chosen stays so if it still matches.
    void find(const TraceFilter& filter);
    /// Finds the same again. If the chosen trace has left the list, the one in its place is chosen.
    void refresh();
    /// Marks verified answers that are out of date, with the reason, by trace id.
    void setOutgrown(const QHash<QString, QString>& reasons);
    QString outgrown(const QString& traceId) const { return m_outgrown.value(traceId); }

    /// The oldest first.
    QStringList chosenIds() const;
    bool busy() const { return m_job.running(); }

signals:
    void chosen();
    void failed(const QString& message);

private:
    void fetch(const TraceFilter& filter);
    void take(const std::vector<TraceSummary>& page, bool replaces);
    void dressRow(int row);

    Workspace& m_workspace;
    TraceFilter m_filter;
    std::vector<TraceSummary> m_traces;
    QHash<QString, QString> m_outgrown;
    bool m_hasMore = false;
    int m_rowToChoose = 0;
    Job m_job;
};

} // namespace querent
