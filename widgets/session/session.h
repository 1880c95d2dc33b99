#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/session/conversation.h"
#include "widgets/session/open_data.h"

namespace querent {

/// What the window is about. It outlives the widgets, which are made anew when the theme or language changes.
struct Session {
    explicit Session(const AskOptions& options) : conversation(workspace, data, options) {}

    Workspace workspace;
    OpenData data;
    Conversation conversation;
};

} // namespace querent
