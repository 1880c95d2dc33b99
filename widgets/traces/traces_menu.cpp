#include "widgets/traces/traces_menu.h"

#include "engine/workspace/review_file.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/traces/trace_settings_dialog.h"

#include <QFileDialog>

namespace querent {
namespace {

Result<QString> countedAs(const QString& words, const Result<int>& count)
{
    return count ? Result<QString>(words.arg(*count)) : count.error();
}

} // namespace

TracesMenu::TracesMenu(Workspace& workspace, std::function<TraceFilter()> listed, QWidget* page)
    : QMenu(page), m_workspace(workspace), m_listed(std::move(listed))
{
    addAction(ui::icon("download"), tr("Export these traces…"), this, &TracesMenu::chooseExport);
    addAction(ui::icon("folder"), tr("Open a review file…"), this, &TracesMenu::chooseImport);
    addAction(ui::icon("trash"), tr("Delete these traces…"), this, &TracesMenu::confirmDeleting)
        ->setObjectName("deleteTraces");
    addSeparator();
    addAction(ui::icon("sliders"), tr("Keeping and sending…"), this, [this] {
        auto* dialog = new TraceSettingsDialog(m_workspace, parentWidget());
        connect(dialog, &QDialog::accepted, this, &TracesMenu::changed);
        dialog->open();
    })->setObjectName("traceSettings");
}

void TracesMenu::exportTo(const QString& file)
{
    perform(
        tr("Exporting…"), [&workspace = m_workspace, filter = m_listed(), file](const std::stop_token& stop) {
            return countedAs(tr("Traces exported: %L1. Values are left out unless their source shares them."),
                             exportTraces(workspace, filter, file, stop));
        });
}

void TracesMenu::importFrom(const QString& file)
{
    perform(tr("Reading…"), [&workspace = m_workspace, file](const std::stop_token& stop) {
        const Result<ImportCount> count = importTraces(workspace, file, stop);
        return count ? Result<QString>(importText(*count)) : count.error();
    });
}

void TracesMenu::chooseExport()
{
    const QString file = QFileDialog::getSaveFileName(parentWidget(), tr("Export traces"), "traces.jsonl",
                                                      tr("Review files (*.jsonl)"));
    if (!file.isEmpty())
        exportTo(file);
}

void TracesMenu::chooseImport()
{
    const QString file = QFileDialog::getOpenFileName(parentWidget(), tr("Open a review file"), {},
                                                      tr("Review files (*.jsonl)"));
    if (!file.isEmpty())
        importFrom(file);
}

void TracesMenu::confirmDeleting()
{
    const QString warning =
        tr("Every trace that the list's search and filters match is deleted for good, with its "
           "feedback. Verified and pinned answers stay.");
    ui::confirm(parentWidget(), tr("Delete these traces?"), warning, tr("Delete"), [this] {
        perform(tr("Deleting…"), [&workspace = m_workspace, filter = m_listed()](const std::stop_token&) {
            return countedAs(tr("Traces deleted: %L1."), deleteTraces(workspace, filter));
        });
    });
}

void TracesMenu::perform(const QString& doing,
                         const std::function<Result<QString>(const std::stop_token&)>& work)
{
    setEnabled(false);
    emit reported(doing);
    m_job.start([work](const Job::Run& run) { return work(run.stop); },
                [this](const Result<QString>& outcome) {
                    setEnabled(true);
                    emit changed();
                    emit outcome ? reported(*outcome) : failed(outcome.error().message);
                });
}

} // namespace querent
