#include "engine/boards/forget.h"

#include "engine/boards/board.h"

namespace querent {

Result<int> unpinAndForget(Workspace& workspace, const KnownSource& source)
{
    const auto isOfSource = [&](const Tile& tile) { return shareASource(tile.sources, source.paths); };
    const auto unpin = [&](std::vector<Tile>& tiles) { std::erase_if(tiles, isOfSource); };
    const Result<QStringList> names = boardNames(workspace);
    if (!names)
        return names.error();
    for (const QString& name : *names) {
        const Result<Board> board = loadBoard(workspace, name);
        if (!board || std::ranges::none_of(board->tiles, isOfSource)
            || std::ranges::all_of(board->tiles, isOfSource))
            continue;
        if (const Status unpinned = changeTiles(workspace, name, unpin); !unpinned)
            return unpinned.error();
    }
    return forgetSource(workspace, source);
}

} // namespace querent
