#pragma once

#include "engine/core/result.h"

#include <QIODevice>
#include <QJsonObject>

#include <functional>
#include <stop_token>

/// What a route gets and gives, free of the HTTP library.
namespace querent::http {

enum Code {
    Ok = 200,
    Created = 201,
    NoContent = 204,
    BadRequest = 400,
    Unauthorized = 401,
    Forbidden = 403,
    NotFound = 404,
    MethodNotAllowed = 405,
    RequestTimeout = 408,
    Conflict = 409,
    ContentTooLarge = 413,
    UnprocessableContent = 422,
    ServerError = 500,
};

/// Sends one server-sent event.
using SendEvent = std::function<void(const QByteArray& name, const QByteArray& json)>;

struct Reply {
    int code = Ok;
    QByteArray body;
    QByteArray type = "application/json";
    /// If set, the reply is the events that this sends.
    std::function<void(const SendEvent&)> events;
};

Reply refusal(int code, const QString& message);

struct Incoming {
    /// The segment of the path that stands for the route's {parameter}.
    QString id;
    /// The parameters after the path's question mark.
    QJsonObject parameters;
    bool wantsEvents = false;
    /// Copies the body, or the one file of a form, whose name it then gives. Or else says what to reply.
    std::function<std::optional<Reply>(QIODevice& into, QString* fileName)> readBody;
    /// Stopped when the caller hangs up, or the server ends.
    std::stop_token stop;
};

struct Route {
    QByteArray method;
    /// As in OpenAPI: "/traces/{id}".
    QString path;
    std::function<Reply(const Incoming&)> respond;
    qint64 mostBodyBytes = 0;
};

} // namespace querent::http
