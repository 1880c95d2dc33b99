#pragma once

#include "engine/models/http.h"

class QDateTime;

namespace querent::models {

struct AwsCredentials {
    QByteArray region;
    QByteArray keyId;
    QByteArray secret;
    /// Only temporary keys have one.
    QByteArray sessionToken;
};

/// Adds the headers of AWS Signature Version 4.
void signForBedrock(HttpCall& call, const AwsCredentials& credentials, const QDateTime& now);

} // namespace querent::models
