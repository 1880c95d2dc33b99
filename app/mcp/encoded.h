#pragma once

#include "engine/core/json.h"

#include <QJsonArray>
#include <QJsonDocument>

namespace querent::mcp {

inline json::Text encoded(const QJsonValue& value)
{
    // Qt writes only arrays and objects.
    return QJsonDocument(QJsonArray{value}).toJson(QJsonDocument::Compact).sliced(1).chopped(1);
}

} // namespace querent::mcp
