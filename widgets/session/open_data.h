#pragma once

#include "engine/pipeline/dataset.h"
#include "widgets/common/job.h"

namespace querent {

struct Sample {
    /// For sampleFiles().
    QString name;
    QString title;
};

std::vector<Sample> samples();

/// The data that the window has open. An opening that fails or is cancelled changes nothing.
class OpenData : public QObject {
    Q_OBJECT

public:
    void open(const QStringList& paths);
    void add(const QStringList& paths);
    void openSample(const QString& name);
    void openCells(const QString& text);
    /// Makes a change to how the data is read, then opens it again.
    void reopenAfter(const std::function<Status()>& change);
    void reopen();
    /// Takes the dataset that an answer came with, which is a new one if a file had changed.
    void adopt(const DatasetHandle& dataset);
    void cancel();

    const DatasetHandle& dataset() const { return m_dataset; }
    bool busy() const { return m_job.running(); }
    bool isSample() const { return !m_sample.isEmpty(); }
    /// A short name for what is open: the sample, the one source, or the first of several.
    QString title() const;
    /// First questions to ask, once they have been found.
    const std::optional<QStringList>& suggestions() const { return m_suggestions; }

signals:
    void busyChanged();
    void progressed(const QString& step, double fraction);
    void failed(const QString& message);
    /// Before each of the next two, and after adopt().
    void datasetChanged();
    /// Other data has taken the place of what was open.
    void replaced();
    void reopened();
    void suggested();

private:
    /// `use` is called with the dataset, if it opens.
    void start(const std::function<Result<QStringList>()>& findPaths,
               const std::function<void(const DatasetHandle&)>& use);
    void replace(const std::function<Result<QStringList>()>& findPaths, const QString& sample = {});

    DatasetHandle m_dataset;
    QString m_sample;
    std::optional<QStringList> m_suggestions;
    Job m_job;
    Job m_suggesting;
};

} // namespace querent
