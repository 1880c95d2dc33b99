#include "engine/boards/board.h"
#include "engine/core/tr.h"
#include "engine/workspace/documents.h"
#include "engine/workspace/known_sources.h"
#include "engine/workspace/store/described_json.h"

namespace querent {

void describe(ChartChoice& chart, auto member)
{
    member("type", chart.type);
    member("x", chart.x);
    member("y", chart.y);
    member("series", chart.series);
    member("stacked", chart.stacked);
    member("order", chart.order);
    member("title", chart.title);
}

void describe(PinnedTable& table, auto member)
{
    member("name", table.name);
    member("columns", table.columns);
}

void describe(Tile& tile, auto member)
{
    member("id", tile.id);
    member("questions", tile.questions);
    member("replanned", tile.replanned);
    member("sql", tile.sql);
    member("sources", tile.sources);
    member("tables", tile.tables);
    member("chart", tile.chart);
    member("columns", tile.columns);
    member("wide", tile.wide);
}

namespace {

const Shelf boardShelf{"board", 1};
constexpr std::size_t mostTiles = 100;
constexpr qsizetype longestBoardName = 100;

Result<std::vector<Tile>> tilesIn(const Document& document)
{
    if (document.body.isEmpty())
        return std::vector<Tile>();
    auto tiles = store::fromJson<std::vector<Tile>>(document.body);
    if (tiles)
        return tiles;
    return Error{Tr::tr("The board “%1” cannot be read, and was left as it is: %2")
                     .arg(document.name, tiles.error().message)};
}

Status changeStoredTiles(Workspace& workspace, const QString& name,
                         const std::function<Status(std::vector<Tile>&)>& change)
{
    if (name.trimmed().isEmpty() || name.size() > longestBoardName)
        return Error{Tr::tr("A board needs a name of at most %1 characters.").arg(longestBoardName)};
    return changeDocument(workspace, boardShelf, name, [&](Document& document) -> Status {
        auto tiles = tilesIn(document);
        if (Status changed = tiles ? change(*tiles) : tiles.error(); !changed)
            return changed;
        document.body = store::toJson(*tiles);
        document.sourceKeys.clear();
        for (const Tile& tile : *tiles)
            document.sourceKeys << sourceKey(tile.sources);
        document.sourceKeys.removeDuplicates();
        return Done();
    });
}

} // namespace

Result<QStringList> boardNames(Workspace& workspace)
{
    const auto documents = listDocuments(workspace, boardShelf);
    if (!documents)
        return documents.error();
    QStringList names;
    for (const Document& document : *documents)
        names << document.name;
    return names;
}

Result<Board> loadBoard(Workspace& workspace, const QString& name)
{
    const auto document = loadDocument(workspace, boardShelf, name);
    const auto tiles = document ? tilesIn(*document) : document.error();
    return tiles ? Result<Board>({name, *tiles}) : tiles.error();
}

Status pinToBoard(Workspace& workspace, const QString& name, const Tile& tile)
{
    return changeStoredTiles(workspace, name, [&](std::vector<Tile>& tiles) -> Status {
        const auto isSame = [&](const Tile& other) {
            return other.questions == tile.questions && other.sql == tile.sql && other.sources == tile.sources
                   && other.chart == tile.chart;
        };
        if (std::ranges::any_of(tiles, isSame))
            return Done();
        if (tiles.size() >= mostTiles)
            return Error{Tr::tr("A board holds at most %1 answers.").arg(mostTiles)};
        tiles.push_back(tile);
        return Done();
    });
}

Status changeTiles(Workspace& workspace, const QString& name,
                   const std::function<void(std::vector<Tile>&)>& change)
{
    return changeStoredTiles(workspace, name, [&](std::vector<Tile>& tiles) {
        change(tiles);
        return Done();
    });
}

Status renameBoard(Workspace& workspace, const QString& name, const QString& newName)
{
    const auto board = loadBoard(workspace, name);
    if (!board || name == newName)
        return board ? Status(Done()) : board.error();
    const Status copied = changeStoredTiles(workspace, newName, [&](std::vector<Tile>& tiles) -> Status {
        if (!tiles.empty())
            return Error{Tr::tr("There is a board named “%1” already.").arg(newName)};
        tiles = board->tiles;
        return Done();
    });
    return copied ? removeBoard(workspace, name) : copied;
}

Status removeBoard(Workspace& workspace, const QString& name)
{
    return removeDocument(workspace, boardShelf, name);
}

} // namespace querent
