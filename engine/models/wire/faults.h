#pragma once

#include "engine/models/wire/wire.h"

/// Gives each way in which a call can go wrong its kind and its words.
namespace querent::models {

struct Fault {
    ModelFailure failure;
    /// What the service said, for telling what it would not take.
    QString complaint;
    /// Set where trying again may help: the wait that the service asks for, or zero.
    std::optional<std::chrono::milliseconds> retryAfter;
};

QString withoutSecrets(QString text, const Endpoint& endpoint);

/// Where the exchange did not end with a whole body.
std::optional<Fault> transportFault(const HttpOutcome& outcome, const Endpoint& endpoint,
                                    std::chrono::milliseconds timeout);

/// Whether a body or an event of a stream reports an error.
bool reportsError(const QJsonValue& body);
Fault serviceFault(const HttpHead& head, const QJsonValue& body, const Endpoint& endpoint);

ModelFailure cancelledFailure();
ModelFailure brokenOffFailure(const Endpoint& endpoint);

} // namespace querent::models
