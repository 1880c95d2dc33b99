#pragma once

#include "tests/app/program.h"

#include <QJsonObject>

namespace querent::test {

inline QByteArray rpcLine(const QJsonValue& id, const QString& method, const QJsonObject& params = {})
{
    const QJsonObject message{{"jsonrpc", "2.0"}, {"id", id}, {"method", method}, {"params", params}};
    return QJsonDocument(message).toJson(QJsonDocument::Compact) + '\n';
}

inline QByteArray toolLine(const QString& name, const QJsonObject& arguments, int id = 1)
{
    return rpcLine(id, "tools/call", {{"name", name}, {"arguments", arguments}});
}

} // namespace querent::test
