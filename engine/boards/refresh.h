#pragma once

#include "engine/answer/handout.h"
#include "engine/boards/board.h"

namespace querent {

struct FreshTile {
    Tile tile;
    /// Its dataset is null where the data could not be opened.
    Answer answer;
};

struct FreshBoard {
    QString name;
    std::vector<FreshTile> tiles;
    QDateTime refreshedAt;
};

struct RefreshOptions {
    /// Data to answer every tile from. Empty for the data that each was pinned from, as it is now.
    QStringList sources;
    /// Is used for the tiles that need just this data, and spares opening it again. May be null.
    DatasetHandle open;
    QueryLimits limits;
    QDate today = QDate::currentDate();
};

/// Answers every tile, and calls no model. A tile that cannot be answered says why, and the rest go on.
FreshBoard refreshBoard(const Board& board, const RefreshOptions& options, const std::stop_token& stop = {});

Handout handoutOf(const FreshBoard& board);

/// Refuses a path that is a file of any data that the board was answered from.
Status checkNotASource(const QString& path, const FreshBoard& board);

} // namespace querent
