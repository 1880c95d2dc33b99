#pragma once

#include "engine/pipeline/dataset.h"
#include "widgets/common/job.h"

namespace querent {

/// The data that the window has open. An opening that fails or is cancelled changes nothing.
class OpenData : public QObject {
    Q_OBJECT

public:
    void open(const QStringList& paths);
    void add(const QStringList& paths);
    void openSample();
    void openCells(const QString& text);
    /// Makes a change to how the data is read, then opens it again.
    void reopenAfter(const std::function<Status()>& change);
    /// Takes the dataset that an answer came with, which is a new one if a file had changed.
    void adopt(const DatasetHandle& dataset);
    void cancel();

    const DatasetHandle& dataset() const { return m_dataset; }
    bool busy() const { return m_job.running(); }
    bool isSample() const { return m_isSample; }

signals:
    void busyChanged();
    void progressed(const QString& step, double fraction);
    void failed(const QString& message);
    /// Before each of the next two, and after adopt().
    void datasetChanged();
    /// Other data has taken the place of what was open.
    void replaced();
    void reopened();
    void suggested(const QStringList& questions);

private:
    enum class Purpose { Files, Sample, Again };

    void start(Purpose purpose, const std::function<Result<QStringList>()>& findPaths);
    void finish(Purpose purpose, const Result<DatasetHandle>& opened);

    DatasetHandle m_dataset;
    bool m_isSample = false;
    Job m_job;
    Job m_suggesting;
};

} // namespace querent
