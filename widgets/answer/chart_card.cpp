#include "widgets/answer/chart_card.h"

#include "charts/chart_view.h"
#include "engine/answer/plan_ahead.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"

#include <QMenu>

namespace querent {
namespace {

/// With only those ways that will get an answer.
std::optional<CloserLook> workingLook(const Answer& answer, const ChartPick& pick)
{
    const Dataset& data = *answer.dataset;
    auto look = lookCloser({*answer.table, answer.meaning}, answer.sql, data.catalog->dialect, answer.chart,
                           answer.chartSpec, pick);
    if (!look)
        return look;
    const bool editsPlan = answer.writer == Answer::Writer::Planner
                           && planAhead(data.planner, look->question, answer.plan, QDate::currentDate());
    if (!editsPlan && answer.writer != Answer::Writer::Model)
        look->question.clear();
    return look;
}

} // namespace

ChartCard::ChartCard() : m_view(ui::named(new ChartView, "chart"))
{
    setProperty("kind", "card");
    setLayout(ui::column({m_view}, 0, {4, 5, 4, 4}));
    connect(m_view, &ChartView::picked, this, &ChartCard::lookAt);
}

bool ChartCard::showAnswer(const Answer& answer)
{
    m_looking.abandon();
    m_answer = answer;
    return m_view->showChart(answer.table ? answer.chartSpec : ChartSpec());
}

void ChartCard::lookAt(const ChartPick& pick, QPoint position)
{
    m_looking.start([answer = m_answer, pick](const Job::Run&) { return workingLook(answer, pick); },
                    [this, position](const std::optional<CloserLook>& look) {
                        if (look)
                            offer(*look, position);
                    });
}

void ChartCard::offer(const CloserLook& look, QPoint position)
{
    if (look.question.isEmpty() && look.rowsSql.isEmpty())
        return;
    auto* menu = ui::named(new QMenu(this), "closerLook");
    menu->setAttribute(Qt::WA_DeleteOnClose);
    if (!look.question.isEmpty())
        menu->addAction(ui::icon("filter"), ui::literal(tr("Only %1").arg(look.name)), this,
                        [this, look] { emit askWanted(look.question); });
    if (!look.rowsSql.isEmpty())
        menu->addAction(ui::icon("table"), ui::literal(tr("See the rows of %1").arg(look.name)), this,
                        [this, look] { emit sqlWanted(look.rowsSql); });
    menu->popup(position);
}

} // namespace querent
