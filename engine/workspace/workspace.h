#pragma once

#include "engine/pipeline/ask.h"

#include <atomic>

namespace querent {

namespace store {
class Database;
}
class Forwarder;

/// The interface that a question came through.
enum class Channel { Studio, CommandLine, Http, Mcp, Evaluation };

struct Asker {
    Channel channel = Channel::Studio;
    /// Any text that the turns of one conversation share, such as newConversationId() gives. May be empty.
    QString conversation;
    /// Empty for the user who runs the program.
    QString name;
};

/// All that is kept between runs, in one SQLite file that any number of processes share. A program makes one
/// and hands it to the functions of this folder. Any thread may call them; as they wait on the disk, a
/// window does so from a worker.
class Workspace {
public:
    /// Who sends traces to the collectors that the user switched on.
    enum class Forwarding { InBackground, LeftToCaller };

    /// Touches nothing: the file is opened on first use.
    explicit Workspace(Forwarding forwarding = Forwarding::InBackground);
    Q_DISABLE_COPY_MOVE(Workspace)
    ~Workspace();

    /// The one way in for every interface. It hands the graph the source's verified answers, except for an
    /// evaluation, and stores the trace before it returns. If that fails, the answer says so in a notice.
    Answer ask(Request request, const Asker& asker, const SpanListener& listener = {},
               const std::stop_token& stop = {});

    /// Opens the file and clears out expired traces now, so that the first answer need not. Says why if the
    /// file cannot be used.
    Status open();

    /// Whether this object has put anything in the collectors' outbox.
    bool hasQueuedTraces() const { return m_hasQueued; }

    /// For the files of this folder.
    store::Database& database() { return *m_database; }
    /// Tells the background sender, if there is one, that something waits for it.
    void wakeForwarder();

private:
    Status record(const Request& request, const Asker& asker, const Answer& answer);

    std::unique_ptr<store::Database> m_database;
    std::unique_ptr<Forwarder> m_forwarder;
    std::atomic<qint64> m_sweptAt = 0;
    std::atomic<bool> m_hasQueued = false;
};

} // namespace querent
