#include "engine/models/model.h"

#include "engine/core/tr.h"
#include "engine/models/openai_model.h"

#include <array>

namespace querent {

QString chatRoleKey(ChatMessage::Role role)
{
    static constexpr std::array keys{"system", "user", "assistant"};
    return keys.at(static_cast<std::size_t>(role));
}

Result<std::shared_ptr<const Model>> modelNamed(const QString& name)
{
    if (name == "none")
        return std::shared_ptr<const Model>();
    const QString id = name.section(':', 1);
    if (name.section(':', 0, 0) == "openai" && !id.isEmpty())
        return openAiModel(id);
    return Error{Tr::tr("“%1” is not a model that Querent can use. Give “none” or “openai:ID”.").arg(name)};
}

} // namespace querent
