#pragma once

#include "engine/workspace/conversations.h"
#include "widgets/common/job.h"

#include <QWidget>

class QListWidget;
class QPushButton;

namespace querent {

struct Session;

/// This conversation's questions, newest first, and a menu of earlier conversations about the same data.
/// Choosing a question brings its answer back.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Session& session);

signals:
    void turnChosen();

private:
    void showTurns();
    /// After deleting the data's history, if `clear`.
    void loadEarlier(bool clear = false);
    void listEarlier(const std::vector<ConversationSummary>& earlier);

    Session& m_session;
    QListWidget* m_list;
    QPushButton* m_earlierButton;
    Job m_job;
};

} // namespace querent
