#pragma once

#include "engine/answer/chart_spec.h"
#include "engine/answer/result_view.h"

namespace querent {

/// What can be chosen for one result's chart. Working it out reads every row.
struct ChartOptions {
    struct Column {
        QString name;
        QString label;
    };

    struct Type {
        ChartChoice choice;
        /// Empty where it fits.
        QString objection;
    };

    std::vector<Column> dimensions;
    std::vector<Column> measures;
    /// In the order of ChartType.
    std::vector<Type> types;
    /// What Querent would choose.
    ChartChoice usual;
};

ChartOptions chartOptionsFor(const ResultView& view);

} // namespace querent
