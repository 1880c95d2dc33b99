#include "engine/models/wire/sigv4.h"

#include <QDateTime>
#include <QMessageAuthenticationCode>

namespace querent::models {
namespace {

QByteArray sha256Hex(const QByteArray& bytes)
{
    return QCryptographicHash::hash(bytes, QCryptographicHash::Sha256).toHex();
}

QByteArray hmac(const QByteArray& key, const QByteArray& message)
{
    return QMessageAuthenticationCode::hash(message, key, QCryptographicHash::Sha256);
}

QByteArray canonicalRequest(const HttpCall& call, const QByteArray& headerNames)
{
    QByteArrayList query = call.url.query(QUrl::FullyEncoded).toUtf8().split('&');
    std::ranges::sort(query);
    QByteArray headers;
    for (const auto& [name, value] : call.headers)
        headers += name + ':' + value + '\n';
    // The path is encoded a second time.
    const QByteArray path = QUrl::toPercentEncoding(call.url.path(QUrl::FullyEncoded), "/");
    return QByteArrayList{call.body.isEmpty() ? "GET" : "POST",
                          path,
                          query.join('&'),
                          headers,
                          headerNames,
                          sha256Hex(call.body)}
        .join('\n');
}

} // namespace

void signForBedrock(HttpCall& call, const AwsCredentials& credentials, const QDateTime& now)
{
    const QByteArray time = now.toUTC().toString("yyyyMMdd'T'HHmmss'Z'").toLatin1();
    call.headers["host"] = call.url.adjusted(QUrl::RemoveUserInfo).authority(QUrl::FullyEncoded).toLatin1();
    call.headers["x-amz-date"] = time;
    if (!credentials.sessionToken.isEmpty())
        call.headers["x-amz-security-token"] = credentials.sessionToken;
    QByteArrayList names;
    for (const auto& header : call.headers)
        names << header.first;

    const QByteArrayList scope{time.first(8), credentials.region, "bedrock", "aws4_request"};
    QByteArray key = "AWS4" + credentials.secret;
    for (const QByteArray& part : scope)
        key = hmac(key, part);
    const QByteArrayList toSign{"AWS4-HMAC-SHA256", time, scope.join('/'),
                                sha256Hex(canonicalRequest(call, names.join(';')))};
    call.headers["authorization"] = "AWS4-HMAC-SHA256 Credential=" + credentials.keyId + '/' + scope.join('/')
                                    + ", SignedHeaders=" + names.join(';')
                                    + ", Signature=" + hmac(key, toSign.join('\n')).toHex();
}

} // namespace querent::models
