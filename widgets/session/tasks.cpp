#include "widgets/session/tasks.h"

#include <QFileInfo>

#include <algorithm>

namespace querent {

Task::Task(Kind kind, QString subject, QString title, QObject* parent)
    : QObject(parent), kind(kind), subject(std::move(subject)), title(std::move(title))
{
}

void Task::start(const Work& work)
{
    const auto perform = [this, work](const Job::Run& run) {
        const auto progress = [&](const QString& detail, double fraction) {
            run.reportProgress([this, detail, fraction] { emit progressed(detail, fraction); });
        };
        return work({run.stop, progress});
    };
    m_job.start(perform, [this](const Result<QString>& outcome) { emit finished(outcome); });
}

void Tasks::start(Task::Kind kind, const QString& subject, const QString& title, const Task::Work& work)
{
    if (const Task* earlier = find(kind, subject))
        return emit failed(tr("This has to finish first: %1").arg(earlier->title));
    auto* task = new Task(kind, subject, title, this);
    m_running << task;
    connect(task, &Task::finished, this, [this, task](const Result<QString>& outcome) {
        m_running.removeOne(task);
        task->deleteLater();
        report(outcome);
        emit finished(task->kind);
    });
    task->start(work);
    emit started(task);
}

void Tasks::report(const Result<QString>& outcome)
{
    if (outcome && !outcome->isEmpty())
        emit succeeded(*outcome);
    if (!outcome && outcome.error().kind != Error::Kind::Cancelled)
        emit failed(outcome.error().message);
}

void Tasks::startExport(const QString& path, const Task::Work& work)
{
    start(Task::Kind::Export, path, tr("Saving %1").arg(QFileInfo(path).fileName()), work);
}

Task* Tasks::find(Task::Kind kind, const QString& subject) const
{
    const auto found = std::ranges::find_if(m_running, [&](const Task* task) {
        return task->kind == kind && (subject.isEmpty() || task->subject == subject);
    });
    return found == m_running.end() ? nullptr : *found;
}

} // namespace querent
