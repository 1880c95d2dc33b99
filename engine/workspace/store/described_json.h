#pragma once

#include "engine/core/enum_keys.h"
#include "engine/workspace/store/secrets.h"
#include "engine/workspace/traces.h"

#include <nlohmann/json.hpp>

namespace querent {

void describe(ResultPreview& result, auto member)
{
    member("columns", result.columns);
    member("rows", result.rows);
    member("row_count", result.rowCount);
}

} // namespace querent

/// JSON for any struct that has, in its own namespace, a `describe(value, member)` which names its members.
namespace querent::store {

using Json = nlohmann::ordered_json;

template <typename T>
concept Moment = std::is_same_v<T, QDate> || std::is_same_v<T, QDateTime>;

template <typename T>
Json written(const T& value)
{
    if constexpr (std::is_same_v<T, QString>) {
        return withoutSecrets(value).toStdString();
    } else if constexpr (Keyed<T>) {
        return keyOf(value).toStdString();
    } else if constexpr (std::is_same_v<T, QDate>) {
        return value.toString(Qt::ISODate).toStdString();
    } else if constexpr (std::is_same_v<T, QDateTime>) {
        return value.toString(Qt::ISODateWithMs).toStdString();
    } else if constexpr (std::is_same_v<T, std::chrono::microseconds>) {
        return value.count();
    } else if constexpr (std::is_arithmetic_v<T>) {
        return value;
    } else if constexpr (requires { value.has_value(); }) {
        return value ? written(*value) : Json();
    } else if constexpr (std::ranges::range<T>) {
        Json items = Json::array();
        for (const auto& item : value)
            items.push_back(written(item));
        return items;
    } else {
        // Reserved, because members are copied whole when the list of them grows.
        Json::object_t members;
        members.reserve(std::is_base_of_v<TraceSummary, T> ? 40 : 10);
        describe(const_cast<T&>(value),
                 [&](const char* name, const auto& held) { members.emplace_back(name, written(held)); });
        return members;
    }
}

/// Throws where the JSON has another shape. A member that is missing keeps its default.
template <typename T>
void readInto(T& value, const Json& json)
{
    const auto text = [&] { return QString::fromStdString(json.get_ref<const std::string&>()); };
    if constexpr (std::is_same_v<T, QString>) {
        value = text();
    } else if constexpr (Keyed<T>) {
        const std::optional<T> known = fromKey<T>(text());
        if (!known)
            throw std::invalid_argument("unknown value " + json.dump());
        value = *known;
    } else if constexpr (Moment<T>) {
        value = T::fromString(text(), Qt::ISODate);
    } else if constexpr (std::is_same_v<T, std::chrono::microseconds>) {
        value = T(json.get<std::int64_t>());
    } else if constexpr (std::is_arithmetic_v<T>) {
        value = json.get<T>();
    } else if constexpr (requires { value.has_value(); }) {
        if (!json.is_null())
            readInto(value.emplace(), json);
    } else if constexpr (std::ranges::range<T>) {
        for (const Json& item : json.get_ref<const Json::array_t&>())
            readInto(value.emplace_back(), item);
    } else {
        const auto& members = json.get_ref<const Json::object_t&>();
        describe(value, [&](const char* name, auto& held) {
            if (const auto found = members.find(name); found != members.end())
                readInto(held, found->second);
        });
    }
}

/// Copying JSON recurses, so a file could otherwise exhaust the stack.
inline bool refuseDeepNesting(int depth, Json::parse_event_t, const Json&)
{
    if (depth > 16)
        throw std::invalid_argument("nested too deeply");
    return true;
}

template <typename T>
QByteArray toJson(const T& value)
{
    return QByteArray::fromStdString(written(value).dump());
}

/// The error is only the parser's reason.
template <typename T>
Result<T> fromJson(const QByteArray& json)
{
    try {
        T value;
        readInto(value, Json::parse(json.begin(), json.end(), refuseDeepNesting));
        return value;
    } catch (const std::exception& fault) {
        return Error{QString(fault.what()).section("] ", -1).left(200)};
    }
}

} // namespace querent::store
