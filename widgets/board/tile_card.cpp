#include "widgets/board/tile_card.h"

#include "charts/chart_view.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"

#include <QDrag>
#include <QDropEvent>
#include <QMenu>
#include <QMimeData>

namespace querent {
namespace {

constexpr auto tileMimeType = "application/x-querent-tile";

/// Asks for its least size, whatever it shows, so that the rows of a board are alike.
class TileChart : public ChartView {
public:
    QSize sizeHint() const override { return minimumSize(); }
};

/// Not selectable, so that a drag on it reaches the card.
QLabel* tileHeading(const QString& text, const char* kind)
{
    QLabel* label = ui::label(text, kind);
    label->setWordWrap(true);
    label->setCursor(Qt::OpenHandCursor);
    label->setHidden(text.isEmpty());
    return label;
}

} // namespace

TileCard::TileCard(const QString& id, const HandoutTile& tile, QMenu* actions) : m_id(id)
{
    ui::named(this, "tile", tile.headline);
    setProperty("kind", "card");
    setAcceptDrops(true);
    // Both of a pair are equally wide, whatever they hold.
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Preferred);
    QPushButton* more = ui::iconButton("more", tr("Arrange or remove this answer"));
    actions->setParent(this, actions->windowFlags());
    connect(more, &QPushButton::clicked, actions,
            [=] { actions->popup(more->mapToGlobal(more->rect().bottomLeft())); });

    QBoxLayout* heading = ui::row({}, 8, {18, 14, 10, 0});
    heading->addLayout(
        ui::column({tileHeading(tile.question, "muted"), tileHeading(tile.headline, "title")}, 2), 1);
    heading->addWidget(more, 0, Qt::AlignTop);
    QBoxLayout* body = ui::column({heading}, 2, {1, 1, 1, 14});
    setLayout(body);
    if (tile.picture) {
        auto* view = new TileChart;
        view->setMinimumHeight(tile.picture->type == ChartType::Number ? 130 : 290);

        view->showChart(*tile.picture);
        body->addWidget(view, 1);
    }
    auto* cautions = new ui::Banner;
    body->addLayout(ui::column({ui::paragraph(tile.takeaways.join('\n')), cautions}, 8, {18, 0, 18, 0}));
    cautions->say(tile.cautions.join('\n'), ui::Banner::Tone::Caution);
    body->addStretch(tile.picture ? 0 : 1);
}

void TileCard::mouseMoveEvent(QMouseEvent* event)
{
    if (!event->buttons().testFlag(Qt::LeftButton))
        return;
    auto* id = new QMimeData;
    id->setData(tileMimeType, m_id.toUtf8());
    auto* drag = new QDrag(window());
    drag->setMimeData(id);
    drag->setPixmap(grab().scaledToWidth(240, Qt::SmoothTransformation));
    drag->exec(Qt::MoveAction);
}

void TileCard::dragEnterEvent(QDragEnterEvent* event)
{
    event->setAccepted(event->mimeData()->hasFormat(tileMimeType));
}

void TileCard::dropEvent(QDropEvent* event)
{
    event->acceptProposedAction();
    emit dropped(QString::fromUtf8(event->mimeData()->data(tileMimeType)));
}

} // namespace querent
