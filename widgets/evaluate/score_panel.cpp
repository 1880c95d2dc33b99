#include "widgets/evaluate/score_panel.h"

#include "engine/core/tr.h"
#include "widgets/common/parts.h"
#include "widgets/evaluate/gauge.h"

namespace querent {
namespace {

constexpr QMargins scoreCardMargins{14, 10, 14, 10};

QWidget* verdictCard(const eval::Run& run, const eval::Scorecard& card)
{
    QLabel* badge = card.ships() ? ui::badge(Tr::tr("Ship"), ui::Tint::Good)
                                 : ui::badge(Tr::tr("No ship"), ui::Tint::Danger);
    const QString met = std::ssize(run.results) < run.casesInSet
                            ? Tr::tr("Every gate is met, on a part of the set.")
                            : Tr::tr("Every gate is met.");
    QLabel* why = ui::paragraph(card.ships() ? met : card.obstacles.join(' '), "muted");
    return ui::panel("card", ui::column({ui::Stretch{}, ui::named(badge, "verdict"),
                                         ui::named(why, "obstacles"), ui::Stretch{}},
                                        8, scoreCardMargins));
}

QWidget* metricCard(const eval::Reading& reading)
{
    const QString state = eval::stateTitle(reading.state);
    const QString standing =
        reading.gate ? Tr::tr("%1 · gate %2").arg(state, eval::percentText(reading.gate)) : state;
    QBoxLayout* layout =
        ui::column({ui::row({ui::Stretch{}, new Gauge(reading), ui::Stretch{}})}, 2, scoreCardMargins);
    for (QLabel* line : {ui::paragraph(eval::metricTitle(reading.metric), "strong"),
                         ui::paragraph(standing, "muted"), ui::paragraph(reading.method, "muted")}) {
        line->setAlignment(Qt::AlignHCenter);
        layout->addWidget(line);
    }
    layout->addStretch(1);
    return ui::panel("card", layout);
}

} // namespace

QWidget* scorePanel(const eval::Run& run)
{
    const eval::Scorecard card = eval::scorecardOf(run);
    QBoxLayout* cards = ui::row({}, 10);
    cards->addWidget(verdictCard(run, card), 1);
    for (const eval::Reading& reading : card.readings)
        cards->addWidget(metricCard(reading), 1);
    QLabel* figures = ui::paragraph(eval::figuresText(card) + '\n' + eval::effortText(run, card), "muted");
    return ui::panel("", ui::column({cards, ui::named(figures, "figures")}));
}

} // namespace querent
