#include "widgets/board/pin_button.h"

#include "engine/boards/board.h"
#include "widgets/board/name_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"

#include <QMenu>

namespace querent {

PinButton::PinButton(Workspace& workspace) : QPushButton(ui::icon("pin"), tr("Pin")), m_workspace(workspace)
{
    ui::named(this, "pin", tr("Pin this answer to a board"));
    ui::setKind(this, "menu");
    connect(this, &QPushButton::clicked, this, &PinButton::listBoards);
}

void PinButton::setAnswer(const Request& request, const Answer& answer)
{
    m_request = request;
    m_answer = answer;
    setEnabled(answer.table && !answer.sql.isEmpty());
}

void PinButton::listBoards()
{
    m_listing.start([this](const Job::Run&) { return boardNames(m_workspace); },
                    [this](const Result<QStringList>& names) {
                        if (!names)
                            emit failed(names.error().message);
                        else if (names->isEmpty())
                            askForNewBoard();
                        else
                            offerBoards(*names);
                    });
}

void PinButton::offerBoards(const QStringList& names)
{
    auto* boards = ui::named(new QMenu(this), "pinTargets");
    boards->setAttribute(Qt::WA_DeleteOnClose);
    for (const QString& name : names)
        boards->addAction(ui::icon("board"), ui::literal(name), this, [this, name] { pinTo(name); });
    boards->addSeparator();
    boards->addAction(ui::icon("plus"), tr("New board…"), this, &PinButton::askForNewBoard);
    boards->popup(mapToGlobal(rect().bottomLeft()));
}

void PinButton::askForNewBoard()
{
    askBoardName(this, tr("Pin to a new board"), tr("My board"),
                 [this](const QString& name) { pinTo(name); });
}

void PinButton::pinTo(const QString& board)
{
    const auto work = [this, board, request = m_request, answer = m_answer](const Job::Run&) {
        const auto tile = tileOf(request, answer);
        return tile ? pinToBoard(m_workspace, board, *tile) : tile.error();
    };
    m_pinning.start(work, [this, board](const Status& pinned) {
        if (pinned)
            emit succeeded(tr("Pinned to %1.").arg(board));
        else
            emit failed(pinned.error().message);
    });
}

} // namespace querent
