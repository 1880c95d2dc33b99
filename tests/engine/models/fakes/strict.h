#pragma once

#include "tests/support/loopback_server.h"

#include <QJsonArray>
#include <QJsonObject>

/// Stand-ins for hosted services that reject what the real ones are documented to reject. Behind each is the
/// same model: offered tools, it calls "count_rows" for two tables; otherwise, or once it has the results, it
/// gives `answer`. Every call takes 30 tokens in and 7 out.
namespace querent::test::strict {

constexpr auto key = "strict-key-0123456789";
constexpr auto awsKeyId = "AKIDEXAMPLE";
constexpr auto awsSecret = "example/secret+key";
constexpr auto awsToken = "temporary-session-token";
constexpr auto signature = "c2lnbmVk";
inline const QString answer = R"({"sql": "select 'Zoë'"})";
inline const QStringList tables{"orders", "customers"};

/// OpenAI under /v1, Groq under /groq, Azure under /openai, and a bare-bones server under /basic.
QByteArray openAi(const HttpRequest& request);
QByteArray anthropic(const HttpRequest& request);
QByteArray gemini(const HttpRequest& request);
QByteArray bedrock(const HttpRequest& request);
QByteArray ollama(const HttpRequest& request);

/// Keeps the first rule that a request breaks.
class Rules {
public:
    void demand(bool kept, const QString& complaint);
    void allowOnly(const QJsonValue& object, const QStringList& keys);
    /// Every object must be closed and require all its properties.
    void demandStrict(const QJsonValue& schema);
    void demandNoBounds(const QJsonValue& schema);
    /// The roles must alternate, from the user's to the user's.
    void demandTurns(const QJsonArray& turns, const QString& assistantRole);

    QString complaint;
};

QByteArray text(const QJsonValue& object);
QJsonValue parsed(const QByteArray& json);
/// A text in pieces, as a stream would carry it.
QStringList pieces(const QString& whole);
QByteArray jsonResponse(int status, const QJsonValue& body);
QByteArray eventStream(const QJsonArray& events, const QByteArray& ending = {});
QByteArray awsMessage(const QByteArray& typeHeader, const QByteArray& type, const QJsonValue& payload);

} // namespace querent::test::strict
