#pragma once

#include <QStringList>

#include <optional>

/// An enum's values as they are spelled in JSON, in stores and on the command line. An enum takes part by
/// declaring, in its own namespace, `keysOf(Enum)`, which lists its keys in the order of its values.
namespace querent {

template <typename Enum>
concept Keyed = requires(Enum value) { keysOf(value); };

template <Keyed Enum>
QString keyOf(Enum value)
{
    return QString::fromLatin1(keysOf(value).at(static_cast<std::size_t>(value)));
}

template <Keyed Enum>
QStringList allKeys()
{
    const auto keys = keysOf(Enum());
    return {keys.begin(), keys.end()};
}

template <Keyed Enum>
std::optional<Enum> fromKey(const QString& key)
{
    for (int value = 0; const char* known : keysOf(Enum())) {
        if (key == QLatin1String(known))
            return static_cast<Enum>(value);
        ++value;
    }
    return std::nullopt;
}

} // namespace querent
