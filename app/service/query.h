#pragma once

#include "engine/pipeline/ask.h"

#include <QJsonObject>

namespace querent::service {

/// What another program asks.
struct Query {
    Request::Kind kind = Request::Kind::Question;
    QString text;
    /// Any name that the caller gives to the turns of one conversation.
    QString conversation;
    /// It can only lower the server's own limit.
    std::optional<std::size_t> maxRows;
};

/// Reads "question" or "sql", "conversation" and "max_rows", once checkMembers() has passed them.
Result<Query> readQuery(const QJsonObject& members);

/// Holds a flat object to the schema that callers are shown: its members' names, types and bounds. A null
/// counts as absent.
Status checkMembers(const QJsonObject& object, const QJsonObject& schema);

/// A description of the API, from resources/api.
QJsonObject apiDescription(const QString& name);

} // namespace querent::service
