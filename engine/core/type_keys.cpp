#include "engine/core/type_keys.h"

#include <algorithm>
#include <array>

namespace querent {
namespace {

constexpr std::array typeKeys{"boolean", "integer", "decimal",  "real",  "text",
                              "date",    "time",    "datetime", "binary"};

} // namespace

QString typeKey(ValueType type)
{
    return typeKeys.at(static_cast<std::size_t>(type));
}

std::optional<ValueType> typeFromKey(const QString& key)
{
    const auto* found = std::find(typeKeys.begin(), typeKeys.end(), key);
    return found == typeKeys.end() ? std::nullopt
                                   : std::optional(static_cast<ValueType>(found - typeKeys.begin()));
}

} // namespace querent
