#pragma once

#include "engine/answer/handout.h"

#include <QFrame>

class QMenu;

namespace querent {

/// One answer on a board. It can be dragged by its heading onto another, whose place it then takes.
class TileCard : public QFrame {
    Q_OBJECT

public:
    /// Takes over the menu of what can be done with it.
    TileCard(const QString& id, const HandoutTile& tile, QMenu* actions);

signals:
    void dropped(const QString& draggedId);

protected:
    void mouseMoveEvent(QMouseEvent* event) override;
    void dragEnterEvent(QDragEnterEvent* event) override;
    void dropEvent(QDropEvent* event) override;

private:
    QString m_id;
};

} // namespace querent
