#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/job.h"

class QTimer;

namespace querent {

class OpenData;

/// The SQL that was last typed for the open data and has not been run. It is stored at each pause in the
/// typing, so it outlives the window however that ends.
class UnrunSql : public QObject {
    Q_OBJECT

public:
    UnrunSql(Workspace& workspace, const OpenData& data);
    ~UnrunSql() override;

    const QString& text() const { return m_text; }
    void setText(const QString& text);

signals:
    /// The data that has just opened has some from an earlier time.
    void found();
    void failed(const QString& message);

private:
    void load(const QStringList& paths);
    void save();

    Workspace& m_workspace;
    QStringList m_paths;
    QString m_text;
    QTimer* m_pause;
    bool m_isSaved = true;
    Job m_storing{Job::Order::OneByOne};
};

} // namespace querent
