#pragma once

#include "engine/workspace/workspace.h"

namespace querent {

/// The SQL that was last typed for these sources and not run; empty if there is none.
QString loadSqlDraft(Workspace& workspace, const QStringList& paths);
Status saveSqlDraft(Workspace& workspace, const QStringList& paths, const QString& sql);

} // namespace querent
