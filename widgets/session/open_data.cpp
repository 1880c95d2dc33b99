#include "widgets/session/open_data.h"

#include "engine/sources/server/address.h"

namespace querent {

std::vector<Sample> samples()
{
    return {{"shop", OpenData::tr("Shop sample")}, {"insurance", OpenData::tr("Insurance sample")}};
}

void OpenData::open(const QStringList& paths)
{
    replace([paths] { return paths; });
}

void OpenData::add(const QStringList& paths)
{
    QStringList all = (m_dataset ? m_dataset->paths : QStringList()) + paths;
    all.removeDuplicates();
    open(all);
}

void OpenData::openSample(const QString& name)
{
    replace([name] { return sampleFiles(name); }, name);
}

void OpenData::openCells(const QString& text)
{
    replace([text]() -> Result<QStringList> {
        const Result<QString> path = savePastedCells(text);
        if (!path)
            return path.error();
        return QStringList{*path};
    });
}

void OpenData::reopenAfter(const std::function<Status()>& change)
{
    const auto findPaths = [change, paths = m_dataset->paths]() -> Result<QStringList> {
        if (const Status changed = change(); !changed)
            return changed.error();
        return paths;
    };
    start(findPaths, [this](const DatasetHandle& dataset) {
        adopt(dataset);
        emit reopened();
    });
}

void OpenData::reopen()
{
    reopenAfter([] { return Done(); });
}

void OpenData::adopt(const DatasetHandle& dataset)
{
    if (!dataset || dataset == m_dataset)
        return;
    m_dataset = dataset;
    m_suggestions.reset();
    emit datasetChanged();
    m_suggesting.start([dataset](const Job::Run&) { return dataset->planner.suggest(); },
                       [this](const QStringList& questions) {
                           m_suggestions = questions;
                           emit suggested();
                       });
}

void OpenData::cancel()
{
    m_job.abandon();
    emit busyChanged();
}

QString OpenData::title() const
{
    for (const Sample& sample : samples()) {
        if (sample.name == m_sample)
            return sample.title;
    }
    const QStringList& paths = m_dataset->paths;
    const QString first = sourceTitle(paths.value(0));
    return paths.size() == 1 ? first : tr("%1 and %n more file(s)", nullptr, paths.size() - 1).arg(first);
}

void OpenData::replace(const std::function<Result<QStringList>()>& findPaths, const QString& sample)
{
    start(findPaths, [this, sample](const DatasetHandle& dataset) {
        m_sample = sample;
        adopt(dataset);
        emit replaced();
    });
}

void OpenData::start(const std::function<Result<QStringList>()>& findPaths,
                     const std::function<void(const DatasetHandle&)>& use)
{
    const auto work = [this, findPaths](const Job::Run& run) -> Result<DatasetHandle> {
        const Result<QStringList> paths = findPaths();
        if (!paths)
            return paths.error();
        const Progress progress = [this, &run](const QString& step, double fraction) {
            run.reportProgress([this, step, fraction] { emit progressed(step, fraction); });
        };
        const Result<DatasetHandle> opened = openDataset(*paths, progress, run.stop);
        if (!opened)
            return opened.error();
        // Closing a large source waits for its cache to be written.
        return releasedElsewhere(*opened);
    };
    m_job.start(work, [this, use](const Result<DatasetHandle>& opened) {
        emit busyChanged();
        if (opened)
            use(*opened);
        else
            emit failed(opened.error().message);
    });
    emit busyChanged();
    emit progressed(tr("Opening…"), 0);
}

} // namespace querent
