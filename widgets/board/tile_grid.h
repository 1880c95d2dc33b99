#pragma once

#include <QHash>
#include <QTimer>
#include <QWidget>

class QGridLayout;
class QMenu;

namespace querent {

class OpenBoard;
class TileCard;

/// A board's tiles in two columns.
class TileGrid : public QWidget {
    Q_OBJECT

public:
    explicit TileGrid(OpenBoard& board);

private:
    /// Places the cards that there are, and makes one more. A board of many charts would otherwise stall the
    /// window.
    void layOut();
    TileCard* makeCard(std::size_t place);
    void fillMenu(QMenu* menu, const QString& id);

    OpenBoard& m_board;
    QGridLayout* m_grid;
    QHash<QString, TileCard*> m_cards;
    QTimer m_next;
};

} // namespace querent
