#include "widgets/board/pin_button.h"

#include "engine/boards/board.h"
#include "widgets/common/name_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"

#include <QMenu>

namespace querent {

PinButton::PinButton(Workspace& workspace) : QPushButton(ui::icon("pin"), tr("Pin")), m_workspace(workspace)
{
    ui::named(this, "pin", tr("Pin this answer to a board"));
    ui::setKind(this, "quiet");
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
    auto* dialog = new ui::NameDialog(tr("Pin to a new board"),
                                      tr("A board keeps answers together, to refresh and to share."),
                                      tr("My board"), pinner(), this);
    connect(dialog, &QDialog::accepted, this,
            [this, dialog] { emit succeeded(tr("Pinned to %1.").arg(dialog->name())); });
    dialog->open();
}

std::function<Status(const QString&)> PinButton::pinner() const
{
    return [&workspace = m_workspace, request = m_request, answer = m_answer](const QString& board) {
        const auto tile = tileOf(request, answer);
        return tile ? pinToBoard(workspace, board, *tile) : tile.error();
    };
}

void PinButton::pinTo(const QString& board)
{
    m_pinning.start([pin = pinner(), board](const Job::Run&) { return pin(board); },
                    [this, board](const Status& pinned) {
                        if (pinned)
                            emit succeeded(tr("Pinned to %1.").arg(board));
                        else
                            emit failed(pinned.error().message);
                    });
}

} // namespace querent
