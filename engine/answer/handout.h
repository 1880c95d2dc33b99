#pragma once

#include "engine/answer/chart_spec.h"

namespace querent {

struct HandoutTile {
    QString question;
    QString headline;
    /// A chart or a table; empty where there is no answer.
    std::optional<ChartSpec> picture;
    QStringList takeaways;
    /// Notices, or why there is no answer.
    QStringList cautions;
    /// It takes a row of its own; the others stand in pairs.
    bool wide = false;
};

/// Several answers, ready to be shown or shared with no data behind them.
struct Handout {
    QString title;
    /// Which data, and when.
    QString subtitle;
    std::vector<HandoutTile> tiles;

    /// The places of the tiles in each row.
    std::vector<std::vector<std::size_t>> rows() const
    {
        std::vector<std::vector<std::size_t>> rows;
        for (std::size_t place = 0; place < tiles.size(); ++place) {
            if (rows.empty() || rows.back().size() == 2 || tiles[place].wide || tiles[place - 1].wide)
                rows.emplace_back();
            rows.back().push_back(place);
        }
        return rows;
    }
};

} // namespace querent
