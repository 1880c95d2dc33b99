#include "widgets/session/open_data.h"

namespace querent {

void OpenData::open(const QStringList& paths)
{
    start(Purpose::Files, [paths] { return paths; });
}

void OpenData::add(const QStringList& paths)
{
    QStringList all = (m_dataset ? m_dataset->paths : QStringList()) + paths;
    all.removeDuplicates();
    open(all);
}

void OpenData::openSample()
{
    start(Purpose::Sample, shopSample);
}

void OpenData::openCells(const QString& text)
{
    start(Purpose::Files, [text]() -> Result<QStringList> {
        const Result<QString> path = savePastedCells(text);
        if (!path)
            return path.error();
        return QStringList{*path};
    });
}

void OpenData::reopenAfter(const std::function<Status()>& change)
{
    start(Purpose::Again, [change, paths = m_dataset->paths]() -> Result<QStringList> {
        if (const Status changed = change(); !changed)
            return changed.error();
        return paths;
    });
}

void OpenData::adopt(const DatasetHandle& dataset)
{
    if (!dataset || dataset == m_dataset)
        return;
    m_dataset = dataset;
    emit datasetChanged();
    m_suggesting.start([dataset](const Job::Run&) { return dataset->planner.suggest(); },
                       [this](const QStringList& questions) { emit suggested(questions); });
}

void OpenData::cancel()
{
    m_job.abandon();
    emit busyChanged();
}

void OpenData::start(Purpose purpose, const std::function<Result<QStringList>()>& findPaths)
{
    const auto work = [this, findPaths](const Job::Run& run) -> Result<DatasetHandle> {
        const Result<QStringList> paths = findPaths();
        if (!paths)
            return paths.error();
        const Progress progress = [this, &run](const QString& step, double fraction) {
            run.report([this, step, fraction] { emit progressed(step, fraction); });
        };
        const Result<DatasetHandle> opened = openDataset(*paths, progress, run.stop);
        if (!opened)
            return opened.error();
        // Closing a large source waits for its cache to be written.
        return releasedElsewhere(*opened);
    };
    m_job.start(work, [this, purpose](const Result<DatasetHandle>& opened) { finish(purpose, opened); });
    emit busyChanged();
    emit progressed(tr("Opening…"), 0);
}

void OpenData::finish(Purpose purpose, const Result<DatasetHandle>& opened)
{
    emit busyChanged();
    if (!opened) {
        emit failed(opened.error().message);
    } else if (purpose == Purpose::Again) {
        adopt(*opened);
        emit reopened();
    } else {
        m_isSample = purpose == Purpose::Sample;
        adopt(*opened);
        emit replaced();
    }
}

} // namespace querent
