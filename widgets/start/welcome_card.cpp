#include "widgets/start/welcome_card.h"

#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/data/opener.h"
#include "widgets/session/open_data.h"

namespace querent {
namespace {

constexpr int sourceListWidth = 190;

QWidget* sourceList(const QString& heading, QWidget* links)
{
    QWidget* list =
        ui::panel("", ui::column({ui::row({8, ui::label(heading, "section")}, 0), links, ui::Stretch{}}, 4));
    list->setFixedWidth(sourceListWidth);
    return list;
}

QPushButton* sourceLink(const QString& title, const char* iconName)
{
    const QString shown =
        QFontMetrics(themeFont(13)).elidedText(title, Qt::ElideMiddle, sourceListWidth - 48);
    return ui::button(shown, "link", ui::icon(iconName));
}

} // namespace

WelcomeCard::WelcomeCard(OpenData& data, Opener& opener)
{
    setLayout(ui::row({makeDropArea(opener), makeSamples(data), makeRecent(data, opener)}, 14));
}

QWidget* WelcomeCard::makeDropArea(Opener& opener)
{
    QPushButton* open = ui::button(tr("Open files…"), "primary");
    connect(open, &QPushButton::clicked, &opener, &Opener::chooseFiles);
    QPushButton* server = ui::button(tr("Connect to a database…"));
    connect(server, &QPushButton::clicked, &opener, &Opener::chooseServer);
    return ui::panel(
        "drop", ui::column({ui::paragraph(tr("Drop your own files anywhere in this window"), "title"),
                            ui::paragraph(tr("CSV, Excel, Parquet, JSON or SQLite. They are only ever read."),
                                          "muted"),
                            6, ui::row({open, server, ui::Stretch{}})},
                           3, {18, 14, 18, 14}));
}

QWidget* WelcomeCard::makeSamples(OpenData& data)
{
    QFrame* links = ui::named(ui::panel("", ui::column({}, 0)), "samples");
    for (const Sample& sample : samples()) {
        QPushButton* link = sourceLink(sample.title, "database");
        connect(link, &QPushButton::clicked, this, [&data, name = sample.name] { data.openSample(name); });
        links->layout()->addWidget(link);
    }
    return sourceList(tr("Samples"), links);
}

QWidget* WelcomeCard::makeRecent(OpenData& data, Opener& opener)
{
    constexpr std::size_t mostRecent = 3;
    QFrame* links = ui::named(ui::panel("", ui::column({}, 0)), "recent");
    QWidget* list = sourceList(tr("Recent"), links);
    list->hide();
    connect(&opener, &Opener::recentChanged, this, [this, links, list, &data, &opener] {
        ui::clear(links->layout());
        for (std::size_t place = 0; place < opener.recent().size() && place < mostRecent; ++place) {
            const KnownSource& source = opener.recent()[place];
            QPushButton* link = sourceLink(source.title, "clock");
            link->setToolTip(plainTip(source.paths.join('\n')));
            connect(link, &QPushButton::clicked, this, [&data, paths = source.paths] { data.open(paths); });
            links->layout()->addWidget(link);
        }
        list->setVisible(!opener.recent().empty());
    });
    return list;
}

} // namespace querent
