#pragma once

#include "engine/core/result.h"
#include "engine/sql/dialect.h"

#include <QStringList>

namespace querent {

/// Whether a source is written as a URL, and so names no file.
bool isServerUrl(const QString& source);

/// A source as it may be shown or stored: a URL, even a malformed one, loses its password, and a path is
/// left alone. A URL that this process has opened opens again without it.
QString withoutPassword(const QString& source);
QStringList withoutPasswords(QStringList sources);

/// A source for titles and lists: "sales on db.example.com", or a file's name.
QString sourceTitle(const QString& source);

/// Where a database server is, and how to get in.
struct ServerAddress {
    enum class Tls {
        Off,
        IfOffered,
        Required, ///< encrypted, whoever answers
        Verified, ///< and the certificate must be the host's
    };

    sql::Dialect dialect = sql::Dialect::PostgreSql;
    QString host;
    /// 0 for the usual one.
    int port = 0;
    QString user;
    QString password;
    /// For Trino, the catalog.
    QString database;
    /// Empty for all of them; in MySQL, for the database alone.
    QStringList schemas;
    /// The tables in play, with * for any letters; empty for all.
    QStringList tables;
    Tls tls = Tls::IfOffered;
    /// A file of certificates to trust in place of the system's.
    QString authorities;
    /// A glossary's file, in place of the one that Querent keeps for the database.
    QString glossary;

    /// No error repeats the password.
    static Result<ServerAddress> fromUrl(const QString& url);

    /// Never holds the password.
    QString url() const;
    /// Names the login alone, whatever its options and tables.
    QString account() const;
    int portOrUsual() const;

    bool operator==(const ServerAddress&) const = default;
};

} // namespace querent
