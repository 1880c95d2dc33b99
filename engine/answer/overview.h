#pragma once

#include "engine/answer/summary.h"
#include "engine/catalog/catalog.h"

namespace querent {

/// What a source holds, told from its catalog alone.
struct Overview {
    /// A row for each column.
    std::shared_ptr<const ResultTable> table;
    ResultMeaning meaning;
    Summary summary;
};

/// `examples` are questions that the data can answer.
Overview overviewOf(const Catalog& catalog, const QStringList& examples);

/// As in JSON: "measure".
QString roleKey(Role role);

/// A column's range or its commonest values.
QString describeValues(const Column& column);

} // namespace querent
