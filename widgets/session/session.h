#pragma once

#include "engine/workspace/workspace.h"
#include "widgets/session/conversation.h"
#include "widgets/session/open_data.h"
#include "widgets/session/tasks.h"
#include "widgets/session/unrun_sql.h"

namespace querent {

/// What the window is about. It outlives the widgets, which are made anew when the theme or language changes.
struct Session {
    explicit Session(const AskOptions& options) : conversation(workspace, data, options)
    {
        // A model that has just been downloaded is used without being chosen.
        QObject::connect(&tasks, &Tasks::finished, &conversation, [this](Task::Kind kind) {
            if (kind == Task::Kind::Download)
                conversation.findModel();
        });
    }

    Workspace workspace;
    OpenData data;
    Conversation conversation;
    UnrunSql unrunSql{workspace, data};
    Tasks tasks;
};

} // namespace querent
