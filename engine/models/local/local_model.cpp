#include "engine/models/local/local_model.h"

#include "engine/core/tr.h"
#include "engine/models/local/gguf.h"
#include "engine/models/local/llama_server.h"
#include "engine/models/local/offered_models.h"
#include "engine/models/wire/client.h"
#include "engine/models/wire/faults.h"

#include <QDir>

#include <condition_variable>
#include <mutex>

namespace querent::models {
namespace {

/// More would cost memory, and on a processor take minutes to fill.
constexpr int mostLocalContext = 8192;
constexpr std::chrono::minutes longestWarmUp(5);
constexpr QChar zeroWidthSpace(0x200b);

/// Local calls share the processor and so run one at a time. They queue here and not in the server, where the
/// wait would use up their time limits.
class ProcessorTurn {
public:
    explicit ProcessorTurn(const std::stop_token& stop)
    {
        std::unique_lock lock(s_mutex);
        m_mine = s_freed.wait(lock, stop, [] { return !s_taken; });
        s_taken = true;
    }

    ~ProcessorTurn()
    {
        const std::scoped_lock lock(s_mutex);
        s_taken = s_taken && !m_mine;
        s_freed.notify_all();
    }

    ProcessorTurn(const ProcessorTurn&) = delete;
    ProcessorTurn& operator=(const ProcessorTurn&) = delete;

private:
    static inline std::mutex s_mutex;
    static inline std::condition_variable_any s_freed;
    static inline bool s_taken = false;
    bool m_mine = false;
};

class LocalModel : public Model {
public:
    LocalModel(ModelTraits traits, QString file, QStringList controlTokens)
        : m_traits(std::move(traits)), m_file(std::move(file)), m_controlTokens(std::move(controlTokens))
    {
    }

    ModelTraits traits() const override { return m_traits; }

    ModelReply respond(const ModelRequest& request, const std::stop_token& stop) const override
    {
        Outgoing outgoing{"local", request};
        for (ChatMessage& message : outgoing.request.chat)
            defuse(message.text);
        const ProcessorTurn turn(stop);
        for (bool restarted = false;; restarted = true) {
            const auto lease = leaseServer(m_file, m_traits.contextTokens, stop);
            if (stop.stop_requested())
                return {.failure = cancelledFailure()};
            if (!lease)
                return {.failure = ModelFailure{ModelFailure::Kind::NotSetUp, lease.error().message}};
            ModelReply reply = converse(lease->endpoint, outgoing, stop);
            if (restarted || !lostContact(reply, lease->endpoint) || !lease->hasDied())
                return reply;
        }
    }

    void warmUp(const Chat& opening, const std::stop_token& stop) const override
    {
        ModelRequest request{.chat = opening, .mostTokens = 1, .timeout = longestWarmUp};
        // Some chat templates reject a chat that has no question.
        if (opening.empty() || opening.back().role != ChatMessage::Role::User)
            request.chat.push_back({ChatMessage::Role::User, "?"});
        respond(request, stop);
    }

private:
    /// The server reads a control token's text as the token, with which a cell could forge a turn of its own.
    void defuse(QString& text) const
    {
        for (const QString& token : m_controlTokens) {
            if (text.contains(token))
                text.replace(token, QString(token).insert(1, zeroWidthSpace));
        }
    }

    static bool lostContact(const ModelReply& reply, const Endpoint& endpoint)
    {
        return reply.failure
               && (reply.failure->kind == ModelFailure::Kind::Unreachable
                   || reply.failure->message == brokenOffFailure(endpoint).message);
    }

    ModelTraits m_traits;
    QString m_file;
    QStringList m_controlTokens;
};

Result<std::shared_ptr<const Model>> modelInFile(const QString& path, const OfferedModel* offered)
{
    const auto facts = readGguf(path);
    if (!facts)
        return facts.error();
    const int context = facts->contextTokens > 0 ? facts->contextTokens : mostLocalContext;
    const ModelTraits traits{.name = "local:" + (offered ? offered->name : path),
                             .local = true,
                             .callsTools = offered ? offered->callsTools : facts->templateHasTools,
                             .contextTokens = std::min(context, mostLocalContext)};
    return std::shared_ptr<const Model>(std::make_shared<LocalModel>(traits, path, facts->controlTokens));
}

} // namespace

Result<std::shared_ptr<const Model>> localModel(const QString& which)
{
    // The shell leaves a tilde alone after "local:".
    if (which.startsWith("~/"))
        return modelInFile(QDir::homePath() + which.sliced(1), nullptr);
    if (which.contains('/') || which.endsWith(".gguf", Qt::CaseInsensitive))
        return modelInFile(QFileInfo(which).absoluteFilePath(), nullptr);
    const auto offered = offeredModelNamed(which);
    if (!offered)
        return offered.error();
    if (!isDownloaded((*offered)->file))
        return Error{Tr::tr("%1 is not downloaded. Get it with “querent model pull %1”.").arg(which)};
    return modelInFile(downloadedPath((*offered)->file), *offered);
}

} // namespace querent::models
