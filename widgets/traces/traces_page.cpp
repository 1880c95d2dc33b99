#include "widgets/traces/traces_page.h"

#include "engine/workspace/feedback.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"
#include "widgets/traces/trace_detail.h"
#include "widgets/traces/trace_filter_bar.h"
#include "widgets/traces/trace_list.h"
#include "widgets/traces/traces_menu.h"

#include <QShortcut>
#include <QSplitter>
#include <QStackedWidget>
#include <QTabBar>

namespace querent {
namespace {

enum TraceTab { AllTab, ReviewTab, VerifiedTab };
/// The pages of the body: each tab's empty state comes first, in the order of the tabs.
enum TraceBody { NothingMatches = VerifiedTab + 1, Listing };

constexpr int mostCounted = 99;

/// What the page shows besides the list.
struct WorkspaceSurvey {
    std::vector<KnownSource> sources;
    int toReview = 0;
    QHash<QString, QString> outgrown;
};

/// A workspace that cannot be read is reported by the list.
WorkspaceSurvey surveyOf(Workspace& workspace, const DatasetHandle& dataset, const std::stop_token& stop)
{
    WorkspaceSurvey survey;
    if (const auto sources = knownSources(workspace))
        survey.sources = *sources;
    if (const auto queue =
            findTraces(workspace, {.mark = TraceFilter::Mark::ToReview, .most = mostCounted + 1}))
        survey.toReview = static_cast<int>(queue->size());
    if (const auto entries = dataset ? verifiedAnswers(workspace, *dataset, stop) : Error()) {
        for (const VerifiedEntry& entry : *entries) {
            if (!entry.outgrown.isEmpty())
                survey.outgrown.insert(entry.traceId, entry.outgrown);
        }
    }
    return survey;
}

} // namespace

TracesPage::TracesPage(Workspace& workspace, Tasks& tasks)
    : m_workspace(workspace), m_tabs(ui::named(new QTabBar, "traceKinds", tr("Which traces"))),
      m_filters(new TraceFilterBar), m_banner(ui::named((new ui::Banner)->dismissible(), "traceBanner")),
      m_list(ui::named(new TraceList(workspace), "traces", tr("Traces; choose two to compare them"))),
      m_detail(new TraceDetail(workspace)), m_body(new QStackedWidget)
{
    for (const QString& title : {tr("All"), tr("To review"), tr("Verified")})
        m_tabs->addTab(title);
    m_tabs->setDrawBase(false);
    m_tabs->setExpanding(false);
    m_tabs->setUsesScrollButtons(false);

    auto* menu = new TracesMenu(
        workspace, tasks, [this] { return filter(); }, this);
    QPushButton* manage = ui::button(tr("Manage"), "menu");
    manage->setMenu(menu);
    setLayout(ui::page(tr("Traces"), {m_tabs, 12, manage}, arrange()));

    const auto complain = [this](const QString& message) { m_banner->say(message); };
    connect(m_tabs, &QTabBar::currentChanged, this, [this](int tab) {
        m_filters->offerRating(tab == AllTab);
        m_list->find(filter());
    });
    connect(m_filters, &TraceFilterBar::changed, this, [this] { m_list->find(filter()); });
    connect(m_list, &TraceList::chosen, this, &TracesPage::showChosen);
    connect(m_list, &TraceList::failed, this, complain);
    connect(m_detail, &TraceDetail::changed, this, &TracesPage::reload);
    connect(m_detail, &TraceDetail::failed, this, complain);
    connect(menu, &TracesMenu::changed, this, &TracesPage::reload);

    new QShortcut(QKeySequence::Find, this, [this] { m_filters->setFocus(); });
    new QShortcut(QKeySequence::Refresh, this, [this] { reload(); });
}

QLayout* TracesPage::arrange()
{
    m_body->addWidget(
        ui::emptyState("traces", tr("No traces yet"),
                       tr("Each question that you ask is kept here, with how it was answered.")));
    m_body->addWidget(
        ui::emptyState("review", tr("Nothing to review"),
                       tr("Answers that get a thumbs up or down wait here to be verified, corrected "
                          "or dismissed.")));
    m_body->addWidget(
        ui::emptyState("shield-check", tr("No verified answers"),
                       tr("Verify an answer, and its question gets the same SQL from then on.")));
    m_body->addWidget(ui::emptyState("search", tr("No trace matches"), tr("Try fewer words or filters.")));

    QLabel* hint = ui::label(tr("Ctrl-click a second trace to compare the two."), "small");
    auto* halves = new QSplitter;
    halves->setChildrenCollapsible(false);
    halves->addWidget(ui::panel(
        "", ui::column({ui::panel("card", ui::column({m_list}, 0, {4, 4, 4, 4})), hint}, 6, {0, 0, 10, 0})));
    halves->addWidget(m_detail);
    halves->setSizes({3800, 6200});
    m_body->addWidget(halves);

    QBoxLayout* layout = ui::column({m_filters, m_banner, m_body}, 12);
    layout->setStretchFactor(m_body, 1);
    return layout;
}

void TracesPage::setDataset(const DatasetHandle& dataset)
{
    m_dataset = dataset;
    m_detail->setDataset(dataset);
    if (isVisible())
        survey();
}

void TracesPage::setOptions(const AskOptions& options)
{
    m_detail->setOptions(options);
}

bool TracesPage::busy() const
{
    return m_list->busy() || m_detail->busy() || m_surveying.running();
}

void TracesPage::showEvent(QShowEvent*)
{
    reload();
}

TraceFilter TracesPage::filter() const
{
    TraceFilter filter = m_filters->filter();
    if (m_tabs->currentIndex() != AllTab)
        filter.mark =
            m_tabs->currentIndex() == ReviewTab ? TraceFilter::Mark::ToReview : TraceFilter::Mark::Verified;
    return filter;
}

void TracesPage::reload()
{
    m_list->refresh();
    survey();
}

void TracesPage::survey()
{
    const auto work = [&workspace = m_workspace, dataset = m_dataset](const Job::Run& run) {
        return surveyOf(workspace, dataset, run.stop);
    };
    m_surveying.start(work, [this](const WorkspaceSurvey& found) {
        const QString count = found.toReview > mostCounted ? QString::number(mostCounted) + '+'
                                                           : QString::number(found.toReview);
        m_tabs->setTabText(ReviewTab,
                           found.toReview == 0 ? tr("To review") : tr("To review (%1)").arg(count));
        m_tabs->setTabText(VerifiedTab, found.outgrown.isEmpty()
                                            ? tr("Verified")
                                            : tr("Verified (%L1 out of date)").arg(found.outgrown.size()));
        m_filters->setSources(found.sources);
        m_list->setOutgrown(found.outgrown);
    });
}

void TracesPage::showChosen()
{
    const bool isEmpty = m_list->topLevelItemCount() == 0;
    m_body->setCurrentIndex(!isEmpty               ? Listing
                            : m_filters->narrows() ? NothingMatches
                                                   : m_tabs->currentIndex());
    if (const QStringList ids = m_list->chosenIds(); !ids.isEmpty())
        m_detail->showTraces(ids, m_list->outgrown(ids.last()));
}

} // namespace querent
