#pragma once

#include <QWidget>

class QListWidget;

namespace querent {

class Conversation;

/// This conversation's questions, newest first. Choosing one brings its answer back.
class HistoryPanel : public QWidget {
    Q_OBJECT

public:
    explicit HistoryPanel(Conversation& conversation);

private:
    void showTurns(const Conversation& conversation);

    QListWidget* m_list;
};

} // namespace querent
