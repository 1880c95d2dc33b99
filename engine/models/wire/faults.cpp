#include "engine/models/wire/faults.h"

#include "engine/core/tr.h"

#include <QRegularExpression>

namespace querent::models {
namespace {

constexpr qsizetype longestQuote = 300;
/// Local servers take placeholders such as "x" for a key; hiding those would garble the reply.
constexpr qsizetype shortestSecret = 8;

bool mentions(const QString& text, const QString& pattern)
{
    return text.contains(QRegularExpression(pattern, QRegularExpression::CaseInsensitiveOption));
}

QJsonValue errorIn(const QJsonValue& body)
{
    for (const QJsonValue& error : {body["error"], body["x_groq"]["error"]}) {
        if (error.isObject() || !error.toString().isEmpty())
            return error;
    }
    return {};
}

double secondsToWait(const HttpHead& head, const QJsonValue& error)
{
    if (head.headers.contains("retry-after-ms"))
        return head.headers["retry-after-ms"].toDouble() / 1000;
    if (const auto wait = head.retryAfter())
        return std::chrono::duration<double>(*wait).count();
    for (const QJsonValue detail : error["details"].toArray()) {
        if (detail["retryDelay"].isString())
            return detail["retryDelay"].toString().remove('s').toDouble();
    }
    return 0;
}

ModelFailure::Kind kindOfComplaint(int status, const QString& complaint)
{
    using enum ModelFailure::Kind;
    if (status == 401 || status == 403 || mentions(complaint, "API key not valid|API_KEY_INVALID"))
        return Denied;
    if (mentions(complaint, "insufficient_quota"))
        return Rejected;
    if (status == 413)
        return TooLong;
    if (status == 408 || status == 409 || status == 429)
        return Busy;
    if (mentions(complaint,
                 "context.(length|size|window|limit)|(prompt|input) is too long|input token count"))
        return TooLong;
    if (mentions(complaint, "content.filter"))
        return Refused;
    // An error in mid-stream has no status of its own.
    const bool passing =
        status == 200 && mentions(complaint, "overload|throttl|rate.limit|unavailable|server");
    return status >= 500 || passing ? Busy : Rejected;
}

QString wordsFor(ModelFailure::Kind kind, int status, const QString& detail, const Endpoint& endpoint)
{
    using enum ModelFailure::Kind;
    // What a service says about a bad key often quotes part of it.
    if (kind == Denied)
        return Tr::tr("%1 refused access (HTTP %2). Check %3, and that it may use this model.")
            .arg(endpoint.title, QString::number(status), endpoint.keySource);
    if (kind == TooLong)
        return Tr::tr("The prompt is too long for the model. %1").arg(detail);
    if (kind == Refused)
        return Tr::tr("The model refused to answer. %1").arg(detail);
    if (status == 200)
        return Tr::tr("%1 reported an error. %2").arg(endpoint.title, detail);
    return Tr::tr("%1 reported an error (HTTP %2). %3").arg(endpoint.title, QString::number(status), detail);
}

} // namespace

QString withoutSecrets(QString text, const Endpoint& endpoint)
{
    for (const QString& secret :
         {endpoint.key, QString(endpoint.aws.secret), QString(endpoint.aws.sessionToken)}) {
        if (secret.size() >= shortestSecret)
            text.replace(secret, "[key]");
    }
    return text;
}

std::optional<Fault> transportFault(const HttpOutcome& outcome, const Endpoint& endpoint,
                                    std::chrono::milliseconds timeout)
{
    using Kind = ModelFailure::Kind;
    switch (outcome.end) {
    case HttpOutcome::End::Whole: break;
    case HttpOutcome::End::Cancelled: return Fault{cancelledFailure()};
    case HttpOutcome::End::Abandoned:
        return Fault{{Kind::Malformed,
                      Tr::tr("%1 sent more than %2 MB.").arg(endpoint.title).arg(mostReplyBytes >> 20)}};
    case HttpOutcome::End::TimedOut:
        return Fault{{Kind::TimedOut, Tr::tr("%1 did not answer within %2 s.")
                                          .arg(endpoint.title)
                                          .arg(std::chrono::duration<double>(timeout).count())}};
    case HttpOutcome::End::Unreachable:
        return Fault{
            {Kind::Unreachable, Tr::tr("%1 cannot be reached: %2.").arg(endpoint.title, outcome.reason)}};
    case HttpOutcome::End::BrokenOff:
        return Fault{.failure = brokenOffFailure(endpoint), .retryAfter = std::chrono::milliseconds(0)};
    }
    return std::nullopt;
}

bool reportsError(const QJsonValue& body)
{
    return !errorIn(body).isNull();
}

Fault serviceFault(const HttpHead& head, const QJsonValue& body, const Endpoint& endpoint)
{
    const QJsonValue error = reportsError(body) ? errorIn(body) : body;
    const QString said =
        error.isString() ? error.toString() : error["message"].toString(error["detail"].toString());
    const QString detail = withoutSecrets(said, endpoint);
    const QString complaint = QStringList{detail, error["type"].toString(), error["code"].toString(),
                                          error["param"].toString(), error["status"].toString()}
                                  .join(' ');
    const ModelFailure::Kind kind = kindOfComplaint(head.status, complaint);
    Fault fault{{kind, wordsFor(kind, head.status, detail.left(longestQuote), endpoint).trimmed()},
                complaint};
    if (kind == ModelFailure::Kind::Busy)
        fault.retryAfter =
            std::chrono::milliseconds(qRound64(qBound(0.0, secondsToWait(head, error), 1e6) * 1000));
    return fault;
}

ModelFailure cancelledFailure()
{
    return {ModelFailure::Kind::Cancelled, Tr::tr("Cancelled.")};
}

ModelFailure brokenOffFailure(const Endpoint& endpoint)
{
    return {ModelFailure::Kind::Cut, Tr::tr("%1 broke off its reply.").arg(endpoint.title)};
}

} // namespace querent::models
