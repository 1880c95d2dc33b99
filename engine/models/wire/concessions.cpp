#include "engine/models/wire/concessions.h"

#include "engine/models/wire/spelling.h"

#include <QRegularExpression>

namespace querent::models {

std::vector<Concession> concessionsFor(const QString& complaint)
{
    using enum Concession;
    static const std::vector<std::pair<Concession, QString>> signs{
        {NoSampling, R"(temperature|\bseed\b)"},
        {NoTokenLimit, R"(max\w*[ _]?tokens|in the completion|request too large)"},
        {NoUsageInStream, "stream_options|include_usage"},
        {NoReasoning, "reasoning_effort"},
        {NoSchema, "schema|response.?format|output.?config|structured output"},
        {NoJsonMode, "response.?format|json.?(object|mode)|mime.?type"},
        {NoStreaming, R"(\bstream(ing)?\b)"},
        {NoTools, R"(\btools?\b|function.?call)"},
    };
    std::vector<Concession> found;
    for (const auto& [concession, sign] : signs) {
        if (complaint.contains(QRegularExpression(sign, QRegularExpression::CaseInsensitiveOption)))
            found.push_back(concession);
    }
    return found;
}

Chat withoutToolTurns(const Chat& chat)
{
    Chat plain;
    for (const ChatMessage& message : chat) {
        const bool isResult = message.role == ChatMessage::Role::Tool;
        QString text = message.text;
        for (const ToolCall& call : message.toolCalls) {
            text = isResult ? QString("Result of %1:\n%2").arg(call.name, text)
                            : QString("%1\nCalling %2 with %3")
                                  .arg(text, call.name, jsonText(call.arguments))
                                  .trimmed();
        }
        // Some chat templates insist that the two sides take turns.
        const ChatMessage::Role role = isResult ? ChatMessage::Role::User : message.role;
        if (!plain.empty() && plain.back().role == role)
            plain.back().text += "\n\n" + text;
        else
            plain.push_back({role, text});
    }
    return plain;
}

} // namespace querent::models
