#pragma once

#include "engine/workspace/workspace.h"

namespace querent {

struct PinnedTable {
    QString name;
    QStringList columns;
};

/// All that is needed to answer a question again. It holds no rows.
struct Tile {
    QString id;
    /// The question, after any that it follows up. Empty for a user's own SQL.
    QStringList questions;
    /// The planner reads the questions anew, so that "last month" moves on. Otherwise `sql` is run.
    bool replanned = false;
    QString sql;
    QStringList sources;
    /// Those that it reads, by which they are recognised in another file.
    std::vector<PinnedTable> tables;
    /// Set only where the user changed it; it refers to `columns`.
    std::optional<ChartChoice> chart;
    QStringList columns;
    bool wide = false;
};

struct Board {
    QString name;
    std::vector<Tile> tiles;
};

/// The answer must come from SQL. `request` is the one that it answered.
Result<Tile> tileOf(const Request& request, const Answer& answer);

/// The last changed first.
Result<QStringList> boardNames(Workspace& workspace);
Result<Board> loadBoard(Workspace& workspace, const QString& name);

/// Makes the board if there is none of that name. An answer that is on it already is not added again.
Status pinToBoard(Workspace& workspace, const QString& name, const Tile& tile);

/// Changes the tiles as they are stored now, so that what another process pinned meanwhile is kept.
Status changeTiles(Workspace& workspace, const QString& name,
                   const std::function<void(std::vector<Tile>&)>& change);

/// Refuses a name that is taken.
Status renameBoard(Workspace& workspace, const QString& name, const QString& newName);
Status removeBoard(Workspace& workspace, const QString& name);

} // namespace querent
