#pragma once

#include "engine/pipeline/answer.h"

/// What is shown of data before anything is asked.
namespace querent {

struct Distribution {
    enum class Kind {
        None,      ///< the values are keys or all differ, or there are none
        Bands,     ///< equal ranges from the least value to the greatest
        Commonest, ///< values, the commonest first
    };

    Kind kind = Kind::None;
    /// For a band, its lower end.
    std::vector<ValueCount> bars;
};

/// From the column's profile where that holds all its values, and otherwise by one short query.
Result<Distribution> distributionOf(const Dataset& dataset, ColumnId id, const std::stop_token& stop = {});

/// The largest table that is stored or stacked, or -1 where there are no tables.
int mainTable(const Catalog& catalog);

/// Answers these questions without a model, and hands over up to `most` whose charts have something to show.
void findTellingCharts(const DatasetHandle& dataset, const QStringList& questions, int most,
                       const std::function<void(const Answer&)>& found, const std::stop_token& stop = {});

} // namespace querent
