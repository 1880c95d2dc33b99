#include "widgets/details/detail_tabs.h"

#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/details/sql_pane.h"
#include "widgets/details/table_pane.h"
#include "widgets/details/trace_pane.h"
#include "widgets/session/conversation.h"

#include <QStackedWidget>
#include <QTabBar>

namespace querent {

DetailTabs::DetailTabs()
    : m_tabs(ui::named(new QTabBar, "details")), m_shield(ui::picture({})),
      m_verdict(ui::named(ui::label({}, "small"), "verdict")), m_table(new TablePane), m_sql(new SqlPane),
      m_trace(new TracePane)
{
    setProperty("kind", "card");
    setFocusProxy(m_sql);
    m_tabs->setDrawBase(false);
    m_tabs->setUsesScrollButtons(false);
    auto* panes = new QStackedWidget;
    const auto add = [&](const QString& title, QWidget* pane) {
        m_tabs->addTab(title);
        panes->addWidget(pane);
    };
    add(tr("Table"), m_table);
    add(tr("SQL"), m_sql);
    add(tr("Trace"), m_trace);
    setLayout(ui::column({ui::row({m_tabs, ui::Stretch{}, m_shield, m_verdict}, 4, {6, 0, 12, 0}),
                          ui::panel("rule", ui::row({})), panes},
                         0, {0, 2, 0, 2}));

    connect(m_tabs, &QTabBar::currentChanged, panes, &QStackedWidget::setCurrentIndex);
    connect(m_tabs, &QTabBar::tabBarClicked, this, [this](int tab) { m_picked = std::max(tab, 0); });
    connect(m_sql, &SqlPane::submitted, this, [this](const QString& sql) {
        m_picked = SqlTab;
        emit sqlSubmitted(sql);
    });
}

void DetailTabs::showTurn(const Turn& turn)
{
    const Answer& answer = turn.answer;
    const bool usersSql = turn.request.kind == Request::Kind::Sql;
    const QString& sql = usersSql ? turn.request.text : answer.sql;
    m_table->showAnswer(answer);
    m_sql->showSql(sql, answer.explanation);
    m_trace->showTrace(answer.trace);
    showVerdict(answer.verdict);

    m_tabs->setTabEnabled(TableTab, answer.table != nullptr);
    if (!answer.table)
        m_tabs->setCurrentIndex(usersSql || !sql.isEmpty() ? SqlTab : TraceTab);
    else if (answer.chartSpec.type == ChartType::Table)
        m_tabs->setCurrentIndex(TableTab);
    else
        m_tabs->setCurrentIndex(m_picked);
}

int DetailTabs::widthWanted() const
{
    constexpr int frameAndScrollBar = 16;
    return m_table->widthWanted() + frameAndScrollBar;
}

void DetailTabs::showVerdict(const std::optional<sql::Verdict>& verdict)
{
    const auto say = [&](const QString& text, const QIcon& sign, const QString& tip) {
        m_verdict->setText(text);
        m_verdict->setToolTip(plainTip(tip));
        m_shield->setPixmap(sign.pixmap(16));
    };
    if (!verdict) {
        say(tr("Nothing run"), ui::icon("shield", colours().faint), tr("No SQL has reached the guard."));
    } else if (verdict->kind == sql::Verdict::Kind::Allowed) {
        say(tr("Read-only"), ui::icon("shield-check", colours().good),
            tr("The guard allowed it: one statement that only reads, with every name known."));
    } else {
        say(verdict->kind == sql::Verdict::Kind::Blocked ? tr("Blocked") : tr("Not valid"),
            ui::icon("shield-cross", colours().danger), verdict->reason);
    }
}

} // namespace querent
