#include "widgets/evaluate/evaluate_page.h"

#include "engine/eval/history.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/evaluate/gates_dialog.h"
#include "widgets/evaluate/run_view.h"
#include "widgets/session/open_data.h"

#include <QFileDialog>
#include <QProgressBar>
#include <QStackedWidget>

namespace querent {
namespace {

constexpr std::size_t quickCases = 20;

enum EvaluateBody { NoSet, NoRun, Runs };

struct FinishedRun {
    /// Only a run that was stopped, or could not be stored.
    RunHandle unkept;
    QString problem;
};

FinishedRun runAndKeep(Workspace& workspace, const QString& path, const eval::RunOptions& options,
                       const eval::CaseProgress& progress, const std::stop_token& stop)
{
    const auto set = eval::readGoldenSet(path);
    const auto run = set ? eval::evaluate(workspace, *set, options, progress, stop) : set.error();
    if (!run)
        return {.problem = run.error().message};
    const Status kept = run->stopped ? Error{} : eval::keepRun(workspace, *set, *run);
    if (!kept)
        return {std::make_shared<const eval::Run>(*run), kept.error().message};
    const Status sent = eval::publishRun(workspace, *run, stop);
    return {.problem = sent ? QString() : sent.error().message};
}

QString likeliestSet(Workspace& workspace, const QStringList& sources)
{
    for (const QString& source : sources) {
        const QFileInfo file(source);
        const QString beside = (file.isDir() ? QDir(source) : file.dir()).absoluteFilePath("golden.jsonl");
        if (file.exists() && QFileInfo::exists(beside))
            return QDir::cleanPath(beside);
    }
    const auto runs = eval::pastRuns(workspace);
    return runs && !runs->empty() ? runs->front().casesPath : QString();
}

} // namespace

EvaluatePage::EvaluatePage(Workspace& workspace, const OpenData& data, std::function<AskOptions()> asking)
    : m_workspace(workspace), m_asking(std::move(asking)),
      m_set(ui::named(ui::button(tr("Choose a golden set…"), "", ui::icon("folder")), "chooseSet")),
      m_gates(ui::named(ui::button(tr("Gates…"), "", ui::icon("sliders")), "gates")),
      m_quick(ui::named(ui::button(tr("Quick run")), "quickRun")),
      m_full(ui::named(ui::button(tr("Full run"), "primary"), "fullRun")),
      m_stop(ui::named(ui::button(tr("Stop"), "", ui::icon("stop")), "stopRun")),
      m_progress(ui::named(new QProgressBar, "runProgress", tr("Cases finished"))),
      m_banner(ui::named((new ui::Banner)->dismissible(), "evaluateProblem")), m_runs(new RunView(workspace)),
      m_body(new QStackedWidget)
{
    m_quick->setToolTip(tr("Run %1 cases, spread over the set").arg(quickCases));
    m_progress->setTextVisible(false);
    m_progress->setFixedWidth(160);
    m_body->addWidget(
        ui::emptyState("evaluate", tr("Is it good enough on your data?"),
                       tr("Choose a golden set: a file of questions with their right answers. "
                          "Each sample comes with one, and reviewed answers can be added to yours.")));
    m_body->addWidget(ui::emptyState("evaluate", tr("This set has not been run"),
                                     tr("A quick run takes %1 cases, and a full run all of them. Verified "
                                        "answers are not used.")
                                         .arg(quickCases)));
    m_body->addWidget(m_runs);
    setLayout(ui::page(tr("Evaluate"), {m_progress, m_stop, m_set, m_gates, m_quick, m_full},
                       ui::column({m_banner, m_body})));
    showState();

    connect(m_set, &QPushButton::clicked, this, &EvaluatePage::chooseSet);
    connect(m_gates, &QPushButton::clicked, this, [this] { (new GatesDialog(m_options, this))->open(); });
    connect(m_quick, &QPushButton::clicked, this, [this] { start(quickCases); });
    connect(m_full, &QPushButton::clicked, this, [this] { start(eval::RunOptions().most); });
    connect(m_stop, &QPushButton::clicked, this, [this] { m_running.stop(); });
    connect(m_runs, &RunView::shown, this, &EvaluatePage::showRun);
    connect(m_runs, &RunView::failed, this, [this](const QString& message) { m_banner->say(message); });
    connect(&data, &OpenData::replaced, this, [this, &data] { findSet(data.dataset()); });
    findSet(data.dataset());
}

void EvaluatePage::useSet(const QString& casesPath)
{
    m_finding.abandon();
    m_casesPath = casesPath;
    m_gatesSettled = false;
    m_set->setText(' ' + ui::literal(eval::setTitle(casesPath)));
    m_set->setToolTip(plainTip(casesPath));
    m_banner->say({});
    m_runs->showSet(casesPath);
    showState();
}

void EvaluatePage::findSet(const DatasetHandle& dataset)
{
    const QStringList sources = dataset ? dataset->paths : QStringList();
    m_finding.start([this, sources](const Job::Run&) { return likeliestSet(m_workspace, sources); },
                    [this](const QString& path) {
                        if (!path.isEmpty() && path != m_casesPath && !m_running.running())
                            useSet(path);
                    });
}

void EvaluatePage::chooseSet()
{
    auto* dialog = new QFileDialog(this, tr("Choose a golden set"), m_casesPath, tr("Golden sets (*.jsonl)"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setFileMode(QFileDialog::ExistingFile);
    connect(dialog, &QFileDialog::fileSelected, this, &EvaluatePage::useSet);
    dialog->open();
}

void EvaluatePage::start(std::size_t most)
{
    eval::RunOptions options = m_options;
    options.most = most;
    options.asking = m_asking();
    options.asking.today = QDate::currentDate();
    if (options.judge.isEmpty())
        options.judge = options.asking.model;
    const auto work = [this, options, path = m_casesPath](const Job::Run& run) {
        const auto report = [&](int finished, int total) {
            run.report([=, this] { showProgress(finished, total); });
        };
        return runAndKeep(m_workspace, path, options, report, run.stop);
    };
    m_running.start(work, [this](const FinishedRun& finished) {
        m_banner->say(finished.problem);
        m_runs->showSet(m_casesPath, finished.unkept);
        showState();
    });
    m_gatesSettled = true;
    m_banner->say({});
    showProgress(0, 0);
    showState();
}

void EvaluatePage::showProgress(int finished, int total)
{
    m_progress->setRange(0, total);
    m_progress->setValue(finished);
    m_stop->setText(' ' + (total > 0 ? tr("Stop at %1 of %2").arg(finished).arg(total) : tr("Stop")));
}

void EvaluatePage::showRun(const RunHandle& run)
{
    if (!std::exchange(m_gatesSettled, true))
        m_options.gates = run ? run->gates : eval::defaultGates;
    m_body->setCurrentIndex(run ? Runs : NoRun);
}

void EvaluatePage::showState()
{
    const bool running = m_running.running();
    m_set->setEnabled(!running);
    for (QPushButton* needsSet : {m_gates, m_quick, m_full})
        needsSet->setEnabled(!running && !m_casesPath.isEmpty());
    m_progress->setVisible(running);
    m_stop->setVisible(running);
}

} // namespace querent
