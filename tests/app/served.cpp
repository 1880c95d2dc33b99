#include "tests/app/served.h"

#include <QRegularExpression>

namespace querent::test {

Served::Served(const Program& program, const QStringList& sources) : token(qgetenv("QUERENT_TOKEN"))
{
    program.start(process, QStringList{"serve", "--port", "0"} + sources);
    process.waitForReadyRead();
    port = process.readLine().trimmed().split(':').last().toUShort();
    if (process.canReadLine())
        token = process.readLine().trimmed().split(' ').last();
}

Served::~Served()
{
    process.terminate();
    process.waitForFinished();
}

QByteArray Served::head(const QByteArray& line, qint64 bodyBytes, const QByteArray& headers) const
{
    return line + " HTTP/1.1\r\nHost: localhost\r\nConnection: close\r\nAuthorization: Bearer " + token
           + "\r\n" + headers
           + (bodyBytes < 0 ? "" : "Content-Length: " + QByteArray::number(bodyBytes) + "\r\n") + "\r\n";
}

std::unique_ptr<QTcpSocket> Served::begin(const QByteArray& bytes) const
{
    auto socket = std::make_unique<QTcpSocket>();
    socket->connectToHost(QHostAddress::LocalHost, port);
    socket->write(bytes);
    while (socket->bytesToWrite() > 0 && socket->waitForBytesWritten()) {
    }
    return socket;
}

HttpReply Served::replyOn(QTcpSocket& socket)
{
    static const QRegularExpression length(R"(Content-Length: (\d+))");
    QByteArray bytes;
    HttpReply reply;
    for (bool open = true; open;) {
        open = socket.bytesAvailable() > 0 || socket.waitForReadyRead();
        bytes += socket.readAll();
        const qsizetype end = bytes.indexOf("\r\n\r\n");
        reply = {bytes.mid(9, 3).toInt(), bytes.left(end), bytes.mid(end + 4)};
        const QRegularExpressionMatch stated = length.match(reply.head);
        open &= end < 0 || !stated.hasMatch() || reply.body.size() < stated.captured(1).toInt();
    }
    return reply;
}

HttpReply Served::call(const QByteArray& line, const QByteArray& body, const QByteArray& headers) const
{
    return send(head(line, body.size(), headers) + body);
}

HttpReply Served::post(const QByteArray& path, const QJsonObject& members) const
{
    return call("POST " + path, QJsonDocument(members).toJson());
}

} // namespace querent::test
