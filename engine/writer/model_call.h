#pragma once

#include "engine/models/model.h"
#include "engine/writer/privacy_filter.h"
#include "engine/writer/record.h"

namespace querent::writer {

PrivacyFilter filterFor(const Model& model, const Privacy& privacy);

struct RecordedReply {
    ModelReply reply;
    ModelCallRecord record;
};

/// Every call goes through here, so that the trace has all that was sent.
RecordedReply callModel(const Model& model, const ModelRequest& request, const PrivacyFilter& filter,
                        const std::stop_token& stop);

} // namespace querent::writer
