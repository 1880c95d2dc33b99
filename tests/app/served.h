#pragma once

#include "tests/app/program.h"

#include <QJsonObject>
#include <QTcpSocket>

namespace querent::test {

struct HttpReply {
    /// 0 if none came.
    int code = 0;
    QByteArray head;
    QByteArray body;

    QJsonValue operator[](const char* member) const { return QJsonDocument::fromJson(body)[member]; }
};

/// `querent serve` on a free port, spoken to byte by byte so that a test can send anything.
class Served {
public:
    Served(const Program& program, const QStringList& sources);
    ~Served();

    /// The head of a request that has the token. `line` is such as "GET /health".
    QByteArray head(const QByteArray& line, qint64 bodyBytes = 0, const QByteArray& headers = {}) const;

    std::unique_ptr<QTcpSocket> begin(const QByteArray& bytes) const;
    static HttpReply replyOn(QTcpSocket& socket);

    HttpReply send(const QByteArray& bytes) const { return replyOn(*begin(bytes)); }
    HttpReply call(const QByteArray& line, const QByteArray& body = {}, const QByteArray& headers = {}) const;
    HttpReply post(const QByteArray& path, const QJsonObject& members) const;

    QProcess process;
    quint16 port = 0;
    QByteArray token;
};

/// A statement that runs until it is stopped.
constexpr auto endlessSql =
    "with recursive n(i) as (select 1 union all select i + 1 from n) select count(*) from n";

} // namespace querent::test
