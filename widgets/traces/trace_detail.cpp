#include "widgets/traces/trace_detail.h"

#include "engine/workspace/conversations.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/review/feedback_bar.h"
#include "widgets/traces/section_view.h"
#include "widgets/traces/trace_view.h"

#include <QTabWidget>

namespace querent {

TraceDetail::TraceDetail(Workspace& workspace)
    : m_workspace(workspace), m_question(ui::named(ui::paragraph({}, "title"), "traceQuestion")),
      m_again(ui::named(ui::button(tr("Run again"), "quiet", ui::icon("refresh")), "runAgain")),
      m_feedback(new FeedbackBar(workspace)), m_outgrown(ui::named(new ui::Banner, "outgrown")),
      m_tabs(ui::named(new QTabWidget, "traceTabs", tr("Parts of the trace"))),
      m_answer(ui::named(new SectionView, "traceAnswer", tr("Answer"))), m_steps(new TraceView),
      m_comparison(ui::named(new SectionView, "traceComparison", tr("Comparison")))
{
    setProperty("kind", "card");
    m_again->setToolTip(tr("Ask this again of today's data and glossary, and compare"));
    m_tabs->addTab(m_answer, tr("Answer"));
    m_tabs->addTab(m_steps, tr("Steps"));
    m_tabs->setTabVisible(m_tabs->addTab(m_comparison, tr("Comparison")), false);
    QBoxLayout* head = ui::column({m_question, ui::row({m_feedback, ui::Stretch{}, m_again}), m_outgrown}, 8,
                                  {14, 12, 12, 0});
    QBoxLayout* layout = ui::column({head, m_tabs}, 4, {2, 2, 2, 6});
    layout->setStretch(1, 1);
    setLayout(layout);
    connect(m_again, &QPushButton::clicked, this, &TraceDetail::askAgain);
    connect(m_feedback, &FeedbackBar::changed, this, &TraceDetail::changed);
    connect(m_feedback, &FeedbackBar::failed, this, &TraceDetail::failed);
}

void TraceDetail::showTraces(const QStringList& ids, const QString& outgrown)
{
    const auto load = [&workspace = m_workspace, ids](const Job::Run&) -> Result<Shown> {
        const Result<StoredTrace> last = loadTrace(workspace, ids.last());
        const Result<StoredTrace> first = last && ids.size() == 2 ? loadTrace(workspace, ids.first()) : last;
        if (!first)
            return first.error();
        return Shown{*last, ids.size() == 2 ? std::optional(*first) : std::nullopt};
    };
    m_loading.start(load, [this, outgrown](const Result<Shown>& shown) {
        if (!shown)
            return emit failed(shown.error().message);
        present(*shown);
        m_outgrown->say(outgrown.isEmpty()
                            ? outgrown
                            : tr("%1 This answer is not used until it is verified again.").arg(outgrown),
                        ui::Banner::Tone::Caution);
        m_feedback->showTrace(m_trace, m_dataset, !outgrown.isEmpty());
    });
}

void TraceDetail::setDataset(const DatasetHandle& dataset)
{
    m_dataset = dataset;
}

void TraceDetail::present(const Shown& shown)
{
    if (shown.trace.id != m_trace.id) {
        m_ranAgain.clear();
        m_steps->showTrace(shown.trace.steps, shown.trace.circumstances.dialect);
    }
    m_trace = shown.trace;
    m_question->setText(m_trace.asked().left(200).simplified());
    m_answer->showSections(answerSections(m_trace));
    if (shown.earlier) {
        m_ranAgain.clear();
        compare(*shown.earlier, m_trace);
    } else if (m_ranAgain.isEmpty()) {
        m_tabs->setTabVisible(m_tabs->indexOf(m_comparison), false);
    }
}

void TraceDetail::compare(const StoredTrace& first, const StoredTrace& second)
{
    m_comparison->showSections(comparisonSections(first, second));
    m_tabs->setTabVisible(m_tabs->indexOf(m_comparison), true);
    m_tabs->setCurrentWidget(m_comparison);
}

void TraceDetail::askAgain()
{
    if (m_running.running())
        return m_running.stop();
    m_options.today = QDate::currentDate();
    const auto work = [&workspace = m_workspace, id = m_trace.id, options = m_options,
                       dataset = m_dataset](const Job::Run& run) {
        return runAgain(workspace, id, Channel::Studio, options, dataset, run.stop);
    };
    m_running.start(work, [this, idle = m_again->text(), first = m_trace](const Result<StoredTrace>& second) {
        m_again->setText(idle);
        if (!second)
            return emit failed(second.error().message);
        if (first.id == m_trace.id) {
            m_ranAgain = first.id;
            compare(first, *second);
        }
        emit changed();
    });
    m_again->setText(tr("Stop"));
}

} // namespace querent
