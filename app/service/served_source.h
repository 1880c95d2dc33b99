#pragma once

#include "app/service/query.h"
#include "engine/workspace/traces.h"
#include "engine/writer/privacy_filter.h"

#include <QCache>

#include <mutex>

namespace querent::service {

/// The data as it is now, with what its owner hides from other programs.
struct Snapshot {
    DatasetHandle dataset;
    PrivacyFilter filter;

    bool hidesColumns() const { return !filter.sharesEverything(); }
};

/// Sources that other programs ask about, any number at once. They see rows, but no hidden column.
class ServedSource {
public:
    ServedSource(Workspace& workspace, Channel channel, const DatasetHandle& dataset, AskOptions options);

    /// As the workspace knows these sources.
    const QString& key() const { return m_key; }
    const QueryLimits& limits() const { return m_options.limits; }

    /// Opens the sources again if they have changed. `question` is as for refreshed().
    Result<Snapshot> snapshot(const std::stop_token& stop, const QString& question = {});

    Answer ask(const Query& query, const SpanListener& listener, const std::stop_token& stop);

    /// An earlier answer, from its SQL and the data as it is now.
    Result<Answer> answerAgain(const QString& traceId, const std::stop_token& stop);

    /// A caller's name for a conversation is its own choice, so two sources may be given the same one.
    QString storedConversation(const QString& name) const;

private:
    /// What the next question of a conversation follows.
    struct LastTurn {
        /// The plan holds only for this dataset.
        std::weak_ptr<const Dataset> dataset;
        PlanHandle plan;
        QString sql;
        QStringList questions;
    };

    Result<Request> following(const QString& conversation, const DatasetHandle& dataset);
    void remember(const QString& conversation, QStringList questions, const Answer& answer);
    void keep(const Answer& answer);
    std::optional<Answer> kept(const QString& traceId);
    Answer askAround(const Snapshot& data, Request request, const Asker& asker, const std::stop_token& stop);
    DatasetHandle held();
    Result<DatasetHandle> current(const std::stop_token& stop, const QString& question);

    Workspace& m_workspace;
    const Channel m_channel;
    AskOptions m_options;
    const QString m_key;

    std::mutex m_reopening;
    std::mutex m_mutex;
    DatasetHandle m_dataset;
    /// A turn that has dropped out of here is brought back from the workspace.
    QCache<QString, LastTurn> m_lastTurns{1000};
    /// Of that dataset, by trace and up to so many bytes. A caller often wants an answer's chart next.
    QCache<QString, Answer> m_answers{2 << 20};
};

} // namespace querent::service
