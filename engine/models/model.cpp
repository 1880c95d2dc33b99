#include "engine/models/model.h"

#include <array>

namespace querent {

QString chatRoleKey(ChatMessage::Role role)
{
    static constexpr std::array keys{"system", "user", "assistant", "tool"};
    return keys.at(static_cast<std::size_t>(role));
}

ChatMessage ChatMessage::toolResult(const ToolCall& call, const QString& text)
{
    return {Role::Tool, text, {call}};
}

Error ModelFailure::error() const
{
    if (kind == Kind::Cancelled)
        return {message, Error::Kind::Cancelled};
    return {message, kind == Kind::TimedOut ? Error::Kind::TimedOut : Error::Kind::Failed};
}

QString failureKey(ModelFailure::Kind kind)
{
    static constexpr std::array keys{"cancelled", "timed_out", "not_set_up", "unreachable",
                                     "denied",    "busy",      "rejected",   "too_long",
                                     "cut",       "empty",     "refused",    "malformed"};
    return keys.at(static_cast<std::size_t>(kind));
}

} // namespace querent
