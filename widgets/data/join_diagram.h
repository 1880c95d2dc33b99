#pragma once

#include "engine/catalog/catalog.h"

#include <QWidget>

namespace querent {

/// The tables as cards, with a line from each column that refers to the column that it refers to.
class JoinDiagram : public QWidget {
    Q_OBJECT

public:
    void showCatalog(std::shared_ptr<const Catalog> catalog);
    /// Its joins stand out.
    void highlight(int table);

signals:
    void tableChosen(int table);

protected:
    void paintEvent(QPaintEvent*) override;

private:
    struct Card {
        QRect place;
        /// Those that take part in a join.
        std::vector<int> columns;
    };

    void placeCards();
    void addButton(int table);
    QPoint anchor(int table, int column, bool onRight) const;
    void paintJoin(QPainter& painter, const Join& join) const;
    void paintCard(QPainter& painter, int table) const;

    std::shared_ptr<const Catalog> m_catalog;
    std::vector<Card> m_cards;
    int m_highlighted = -1;
};

} // namespace querent
