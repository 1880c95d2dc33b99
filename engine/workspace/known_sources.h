#pragma once

#include "engine/workspace/workspace.h"

namespace querent {

/// Paths as they may be stored: absolute, and URLs without their passwords.
QStringList storablePaths(const QStringList& paths);

/// Names a set of sources for good, whatever their order and the current folder. It holds no password.
QString sourceKey(const QStringList& paths);

/// Whether two sets of sources have any file or database in common, going by their names.
bool shareASource(const QStringList& some, const QStringList& others);

struct KnownSource {
    QString key;
    /// Empty for a source that is known only from a review file.
    QStringList paths;
    /// For people: "orders.csv and 2 more".
    QString title;
    QDateTime lastUsed;
};

/// Puts a source first among the recent ones. Asking about it does so too.
Status rememberSource(Workspace& workspace, const QStringList& paths);

/// Those that can be opened here, the last used first.
Result<std::vector<KnownSource>> recentSources(Workspace& workspace, int most = 10);

/// The same, with those that came in review files.
Result<std::vector<KnownSource>> knownSources(Workspace& workspace);

/// Deletes all that was derived from or written about these files, folders or databases, in whatever company
/// they were opened. The sources themselves are not touched. Gives the number of traces deleted.
Result<int> forgetSource(Workspace& workspace, const QStringList& paths);
/// The same for one of knownSources().
Result<int> forgetSource(Workspace& workspace, const KnownSource& source);

} // namespace querent
