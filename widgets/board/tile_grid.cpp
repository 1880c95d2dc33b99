#include "widgets/board/tile_grid.h"

#include "widgets/board/open_board.h"
#include "widgets/board/tile_card.h"
#include "widgets/common/style.h"

#include <QGridLayout>
#include <QMenu>

namespace querent {

TileGrid::TileGrid(OpenBoard& board) : m_board(board), m_grid(new QGridLayout(this))
{
    m_grid->setContentsMargins({});
    m_grid->setSpacing(14);
    m_grid->setColumnStretch(0, 1);
    m_grid->setColumnStretch(1, 1);
    m_next.setSingleShot(true);
    m_next.callOnTimeout(this, &TileGrid::layOut);
    connect(&board, &OpenBoard::arranged, this, &TileGrid::layOut);
    connect(&board, &OpenBoard::opened, this, [this] {
        for (TileCard* card : std::exchange(m_cards, {})) {
            card->hide();
            card->deleteLater();
        }
        layOut();
    });
}

void TileGrid::layOut()
{
    while (m_grid->count() > 0)
        delete m_grid->takeAt(0);
    QHash<QString, TileCard*> unplaced = std::exchange(m_cards, {});
    bool madeOne = false;
    for (int row = 0; const std::vector<std::size_t>& places : m_board.handout().rows()) {
        for (int column = 0; const std::size_t place : places) {
            const Tile& tile = m_board.board().tiles[place].tile;
            TileCard* card = unplaced.take(tile.id);
            if (!card && std::exchange(madeOne, true))
                continue;
            m_cards.insert(tile.id, card ? card : makeCard(place));
            m_grid->addWidget(m_cards.value(tile.id), row, column++, 1, tile.wide ? 2 : 1);
        }
        ++row;
    }
    for (TileCard* removed : std::as_const(unplaced)) {
        removed->hide();
        removed->deleteLater();
    }
    if (madeOne)
        m_next.start();
}

TileCard* TileGrid::makeCard(std::size_t place)
{
    const QString id = m_board.board().tiles[place].tile.id;
    auto* menu = new QMenu;
    connect(menu, &QMenu::aboutToShow, this, [this, menu, id] { fillMenu(menu, id); });
    auto* card = new TileCard(id, m_board.handout().tiles[place], menu);
    connect(card, &TileCard::dropped, this,
            [this, id](const QString& dragged) { m_board.moveTile(dragged, id); });
    return card;
}

void TileGrid::fillMenu(QMenu* menu, const QString& id)
{
    const std::vector<FreshTile>& tiles = m_board.board().tiles;
    const auto own = std::ranges::find(tiles, id, [](const FreshTile& fresh) { return fresh.tile.id; });
    const auto addMove = [&](const QString& text, const QString& onto) {
        menu->addAction(text, this, [this, id, onto] { m_board.moveTile(id, onto); });
    };
    menu->clear();
    if (own != tiles.begin())
        addMove(tr("Move earlier"), own[-1].tile.id);
    if (own + 1 != tiles.end())
        addMove(tr("Move later"), own[1].tile.id);
    menu->addAction(own->tile.wide ? tr("Half width") : tr("Full width"), this,
                    [this, id, wide = !own->tile.wide] { m_board.setWide(id, wide); });
    menu->addSeparator();
    menu->addAction(ui::icon("trash"), tr("Remove from the board"), this,
                    [this, id] { m_board.removeTile(id); });
}

} // namespace querent
