#pragma once

#include "tests/support/loopback_server.h"

namespace querent::test {

/// A model service on loopback. While it lives, OPENAI_BASE_URL and OPENAI_API_KEY point at it.
class FakeService {
public:
    static constexpr const char* key = "sk-test-0123456789";

    /// Gives these raw HTTP responses in turn, repeating the last. For an empty one it stays silent.
    explicit FakeService(QByteArrayList responses);
    ~FakeService();

    /// Each request as it arrived, headers included.
    QByteArrayList requests() const;

    static QByteArray http(int status, const QByteArray& body, const QByteArray& headers = {});
    /// A chat completion with this content.
    static QByteArray saying(const QString& content, const QString& finishReason = "stop");
    static QByteArray writing(const QString& sql);
    static QByteArray calling(const QString& tool, const QString& argumentsJson);

private:
    LoopbackServer m_server;
};

} // namespace querent::test
