#pragma once

#include "engine/core/result.h"

#include <chrono>
#include <memory>
#include <stop_token>
#include <vector>

namespace querent {

struct ChatMessage {
    enum class Role { System, User, Assistant };

    Role role = Role::User;
    QString text;
};

using Chat = std::vector<ChatMessage>;

/// "system", "user" or "assistant".
QString chatRoleKey(ChatMessage::Role role);

/// A language model. Any thread may call it.
class Model {
public:
    virtual ~Model() = default;

    /// The whole text of the model's next message. An error names the cause and holds no key.
    virtual Result<QString> reply(const Chat& chat, std::chrono::milliseconds timeout,
                                  const std::stop_token& stop) const = 0;
};

/// The model that "PROVIDER:ID" names, set up from the environment; null for "none". Nothing is sent.
Result<std::shared_ptr<const Model>> modelNamed(const QString& name);

} // namespace querent
