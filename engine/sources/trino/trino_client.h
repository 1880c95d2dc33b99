#pragma once

#include "engine/sources/server/address.h"

#include <QJsonObject>
#include <QNetworkAccessManager>

#include <atomic>
#include <functional>

namespace querent::server::trino {

/// Trino's HTTP protocol. It belongs to the thread that made it, and its calls wait.
class Client {
public:
    /// Gives false to read no more.
    using PageReader = std::function<bool(const QJsonObject& page)>;

    /// Any thread may set `stopped`, to stop the statement on the cluster, and `severed`, to stop waiting.
    Client(const ServerAddress& address, const std::atomic<bool>& stopped, const std::atomic<bool>& severed);

    /// Hands over each page of the result, the one with its error included.
    Status execute(const QString& sql, const PageReader& read = {});

private:
    Result<QJsonObject> request(const QByteArray& verb, const QString& path, const QByteArray& body = {});
    QNetworkRequest requestFor(const QString& path) const;
    void await(QNetworkReply& reply) const;
    Error failure(QNetworkReply& reply) const;

    const ServerAddress& m_address;
    const std::atomic<bool>& m_stopped;
    const std::atomic<bool>& m_severed;
    QNetworkAccessManager m_network;
    QByteArray m_transaction = "NONE";
};

} // namespace querent::server::trino
