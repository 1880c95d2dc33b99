#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/common/job.h"

#include <QPushButton>

namespace querent {

/// Pins an answer to a board, or to a new one.
class PinButton : public QPushButton {
    Q_OBJECT

public:
    explicit PinButton(Workspace& workspace);

    void setAnswer(const Request& request, const Answer& answer);

signals:
    void succeeded(const QString& message);
    void failed(const QString& message);

private:
    void listBoards();
    void offerBoards(const QStringList& names);
    void askForNewBoard();
    void pinTo(const QString& board);
    /// Pins the present answer, on any thread.
    std::function<Status(const QString& board)> pinner() const;

    Workspace& m_workspace;
    Request m_request;
    Answer m_answer;
    Job m_listing;
    Job m_pinning;
};

} // namespace querent
