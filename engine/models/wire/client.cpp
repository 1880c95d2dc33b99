#include "engine/models/wire/client.h"

#include "engine/core/tr.h"
#include "engine/models/waiting.h"
#include "engine/models/wire/event_reader.h"
#include "engine/models/wire/faults.h"

#include <QRandomGenerator>
#include <QUuid>

namespace querent::models {
namespace {

using namespace std::chrono_literals;

constexpr int mostRetries = 2;
constexpr std::chrono::milliseconds firstBackOff = 500ms;
/// Beyond this the user is better served by a fallback, or by hearing of it.
constexpr auto longestBackOff = 20s;
constexpr auto listingTimeout = 20s;
constexpr qsizetype longestRefusal = 300;

struct Attempt {
    ModelReply reply;
    std::optional<Fault> fault;
};

/// Nothing if a call lacks a name, or has arguments that are not a JSON object.
std::optional<std::vector<ToolCall>> toolCallsIn(const Incoming& incoming, const Endpoint& endpoint)
{
    std::vector<ToolCall> calls;
    for (const auto& [index, call] : incoming.calls) {
        const QString text = withoutSecrets(call.arguments, endpoint).trimmed();
        const QJsonValue arguments = text.isEmpty() ? QJsonObject() : objectIn(text.toUtf8());
        if (call.name.isEmpty() || !arguments.isObject())
            return std::nullopt;
        const QString id = call.id.isEmpty() ? QUuid::createUuid().toString(QUuid::Id128) : call.id;
        calls.push_back({id, call.name, arguments.toObject(), call.echo});
    }
    QJsonArray thoughts;
    for (const auto& thought : incoming.thoughts)
        thoughts << thought.second;
    if (!calls.empty() && !thoughts.isEmpty())
        calls.front().echo = thoughts;
    return calls;
}

std::optional<ModelFailure> flawOf(const Incoming& incoming, const EventReader& events, bool callsAreSound,
                                   const Endpoint& endpoint)
{
    using enum ModelFailure::Kind;
    if (incoming.ending == Incoming::Ending::Refused || !incoming.refusal.isEmpty()) {
        const QString reason = withoutSecrets(incoming.refusal, endpoint).left(longestRefusal);
        return ModelFailure{Refused, Tr::tr("The model refused to answer. %1").arg(reason).trimmed()};
    }
    if (!incoming.recognised || events.damaged())
        return ModelFailure{Malformed, Tr::tr("%1 sent a malformed reply.").arg(endpoint.title)};
    if (incoming.ending == Incoming::Ending::Cut)
        return ModelFailure{Cut, Tr::tr("The model's reply was cut off at its length limit.")};
    if (incoming.ending == Incoming::Ending::Open && events.lacksEndMark())
        return brokenOffFailure(endpoint);
    if (incoming.ending == Incoming::Ending::Malformed || !callsAreSound)
        return ModelFailure{Malformed, Tr::tr("The model's call of a tool is malformed.")};
    if (incoming.text.trimmed().isEmpty() && incoming.calls.empty())
        return ModelFailure{Empty, Tr::tr("The model's reply was empty.")};
    return std::nullopt;
}

Attempt attemptCall(const Endpoint& endpoint, const HttpCall& call, const ModelRequest& request,
                    QDeadlineTimer deadline, const std::stop_token& stop)
{
    Incoming incoming;
    QJsonValue errorEvent;
    EventReader events([&](const QJsonValue& event) {
        if (reportsError(event) || event["message"].isString() || event["detail"].isString())
            errorEvent = event;
        else
            endpoint.wire->read(event, incoming);
    });
    qsizetype bytesRead = 0;
    qsizetype lettersHeard = 0;
    const auto passOnText = [&] {
        if (request.onText && std::exchange(lettersHeard, incoming.text.size()) < incoming.text.size())
            request.onText(withoutSecrets(incoming.text, endpoint));
    };
    const auto read = [&](const HttpHead& head, const QByteArray& bytes) {
        events.add(head.headers["content-type"], bytes);
        passOnText();
        return (bytesRead += bytes.size()) <= mostReplyBytes;
    };
    const HttpOutcome outcome = exchange(call, read, deadline, stop);
    events.finish();
    passOnText();

    const auto calls = toolCallsIn(incoming, endpoint);
    Attempt attempt{{{ChatMessage::Role::Assistant, withoutSecrets(incoming.text, endpoint)},
                     incoming.usage,
                     {},
                     call.body},
                    transportFault(outcome, endpoint, request.timeout)};
    if (attempt.fault)
        return attempt;
    if (outcome.head.status != 200 || errorEvent.isObject())
        attempt.fault = serviceFault(outcome.head, errorEvent, endpoint);
    else if (const auto flaw = flawOf(incoming, events, calls.has_value(), endpoint))
        attempt.fault = Fault{*flaw};
    else
        attempt.reply.message.toolCalls = *calls;
    return attempt;
}

HttpCall callFor(const Endpoint& endpoint, Outgoing outgoing)
{
    ModelRequest& request = outgoing.request;
    if (outgoing.concedes(Concession::NoTools))
        request.tools.clear();
    if (request.tools.empty())
        request.chat = withoutToolTurns(request.chat);
    else if (!endpoint.takesSchemaBesideTools)
        request.replySchema.clear();
    return endpoint.wire->chatCall(endpoint, outgoing);
}

/// Makes the mildest concession that answers the complaint and changes the call, if there is one.
bool concede(const Fault& fault, const HttpCall& rejected, const Endpoint& endpoint, Outgoing& outgoing)
{
    if (fault.failure.kind != ModelFailure::Kind::Rejected
        && fault.failure.kind != ModelFailure::Kind::TooLong)
        return false;
    for (const Concession concession : concessionsFor(fault.complaint)) {
        Outgoing less = outgoing;
        less.concessions.insert(concession);
        if (const HttpCall call = callFor(endpoint, less);
            call.body != rejected.body || call.url != rejected.url) {
            outgoing = less;
            return true;
        }
    }
    return false;
}

/// How long to wait before this retry, if it is to be made at all.
std::optional<std::chrono::milliseconds> backOff(const Fault& fault, int retry, QDeadlineTimer deadline)
{
    if (!fault.retryAfter || retry >= mostRetries)
        return std::nullopt;
    const auto jittered = firstBackOff * (1 << retry) * QRandomGenerator::global()->bounded(75, 100) / 100;
    const auto wait = *fault.retryAfter > 0ms ? *fault.retryAfter : jittered;
    if (wait > longestBackOff || wait >= deadline.remainingTimeAsDuration())
        return std::nullopt;
    return wait;
}

} // namespace

ModelReply converse(const Endpoint& endpoint, Outgoing& outgoing, const std::stop_token& stop)
{
    const QDeadlineTimer deadline(outgoing.request.timeout);
    for (int retries = 0;;) {
        const HttpCall call = callFor(endpoint, outgoing);
        auto [reply, fault] = attemptCall(endpoint, call, outgoing.request, deadline, stop);
        if (!fault)
            return reply;
        if (concede(*fault, call, endpoint, outgoing))
            continue;
        const auto wait = backOff(*fault, retries++, deadline);
        if (wait && pauseFor(*wait, stop))
            continue;
        reply.failure = stop.stop_requested() ? cancelledFailure() : fault->failure;
        return reply;
    }
}

Result<QStringList> modelIds(const Endpoint& endpoint, const std::stop_token& stop)
{
    QStringList ids;
    for (const HttpCall& call : endpoint.wire->listCalls(endpoint)) {
        const HttpOutcome outcome = fetch(call, QDeadlineTimer(listingTimeout), stop);
        if (const auto fault = transportFault(outcome, endpoint, listingTimeout))
            return fault->failure.error();
        const QJsonValue list = objectIn(outcome.body);
        if (outcome.head.status != 200 || reportsError(list))
            return serviceFault(outcome.head, list, endpoint).failure.error();
        if (!list.isObject())
            return Error{Tr::tr("%1 sent a malformed reply.").arg(endpoint.title)};
        ids += endpoint.wire->modelsIn(list);
    }
    ids.removeAll(QString());
    ids.removeDuplicates();
    ids.sort();
    return ids;
}

} // namespace querent::models
