#pragma once

#include "app/mcp/encoded.h"
#include "app/service/served_source.h"

namespace querent::mcp {

/// Each tool's name, description and input schema, as "tools/list" gives them.
const QJsonArray& toolList();

/// The members of a "tools/call" result, encoded. Empty if there is no such tool.
std::optional<json::Members> callTool(service::ServedSource& source, const QString& name,
                                      const QJsonObject& arguments, const std::stop_token& stop);

} // namespace querent::mcp
