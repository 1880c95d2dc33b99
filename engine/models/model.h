#pragma once

#include "engine/core/result.h"

#include <QJsonObject>

#include <chrono>
#include <functional>
#include <memory>
#include <optional>
#include <stop_token>
#include <vector>

namespace querent {

struct ToolSpec {
    QString name;
    QString description;
    /// A JSON schema of type "object".
    QJsonObject parameters;
};

struct ToolCall {
    QString id;
    QString name;
    QJsonObject arguments;
    /// What the service wants back with the call, such as a signature of its reasoning.
    QJsonValue echo;
};

struct ChatMessage {
    enum class Role { System, User, Assistant, Tool };

    Role role = Role::User;
    QString text;
    /// The calls that an assistant makes. A tool's message holds the one call that it answers.
    std::vector<ToolCall> toolCalls;

    static ChatMessage toolResult(const ToolCall& call, const QString& text);
};

using Chat = std::vector<ChatMessage>;

/// "system", "user", "assistant" or "tool".
QString chatRoleKey(ChatMessage::Role role);

struct ModelRequest {
    Chat chat;
    /// With none, earlier calls and their results are sent as plain text, which ends a round of tool use.
    std::vector<ToolSpec> tools;
    /// A JSON schema, as text because a model writes the properties in the order given. Every object must
    /// require all its properties and set additionalProperties to false. Not every service enforces it,
    /// least of all beside tools, so the prompt must ask for JSON and the reply must still be checked.
    QByteArray replySchema;
    /// 0 asks for the likeliest reply. Votes need about 0.8 and a seed each.
    double temperature = 0;
    int seed = 0;
    /// Of the visible reply. Hosted models get room to reason on top.
    int mostTokens = 1024;
    /// Covers waiting to retry, but not the wait for a local model to load or to finish other calls.
    std::chrono::milliseconds timeout = std::chrono::seconds(60);
    /// Hears the text so far as it grows, on the calling thread.
    std::function<void(const QString&)> onText;
};

/// Zero where the service does not say.
struct TokenUsage {
    /// Includes the cached tokens.
    int input = 0;
    /// Includes reasoning.
    int output = 0;
    int cached = 0;
};

struct ModelFailure {
    enum class Kind {
        Cancelled,
        TimedOut,
        NotSetUp, ///< no key, no download, or a file that cannot be loaded
        Unreachable,
        Denied,   ///< the key was refused
        Busy,     ///< rate limits and server faults that outlasted the retries
        Rejected, ///< the service will not take this request, or has no such model
        TooLong,  ///< the prompt does not fit the context
        Cut,
        Empty,
        Refused,
        Malformed
    };

    Kind kind = Kind::Malformed;
    /// Names the cause, in words for the user, and holds no key.
    QString message;

    Error error() const;
};

/// "cancelled", "timed_out", "not_set_up" and so on.
QString failureKey(ModelFailure::Kind kind);

struct ModelReply {
    /// To be added to the chat as it is. After a failure it holds whatever did arrive.
    ChatMessage message{ChatMessage::Role::Assistant};
    TokenUsage usage;
    std::optional<ModelFailure> failure;
    /// The body of the last request, exactly as it left. Keys travel in headers only.
    QByteArray sent;
};

struct ModelTraits {
    /// As --model takes it: "local:NAME" or "PROVIDER:ID".
    QString name;
    /// Querent started it. Every other model is hosted, even one on loopback.
    bool local = false;
    bool callsTools = false;
    /// Room for the prompt and the reply together.
    int contextTokens = 0;
};

/// A language model. Any thread may call it.
class Model {
public:
    virtual ~Model() = default;

    virtual ModelTraits traits() const = 0;

    /// Waits for the model's next message. Passing faults are retried.
    virtual ModelReply respond(const ModelRequest& request, const std::stop_token& stop) const = 0;

    /// Starts a local model and has it read the opening of a coming chat, so that the real call has less to
    /// read. It waits for that. A hosted model is sent nothing.
    virtual void warmUp(const Chat& /*opening*/, const std::stop_token& /*stop*/) const {}
};

/// The model that "local", "local:NAME", "local:FILE.gguf" or "PROVIDER:ID" names; null for "none". Nothing
/// is started or sent.
Result<std::shared_ptr<const Model>> modelNamed(const QString& name);

} // namespace querent
