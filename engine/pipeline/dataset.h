#pragma once

#include "engine/planner/planner.h"

namespace querent {

/// Open sources and all that is known about them. Never changed: opening again makes another.
struct Dataset {
    QStringList paths;
    OpenedSource opened;
    std::shared_ptr<const Catalog> catalog;
    Planner planner;
    QString glossaryPath;
    QString glossaryText;
};

using DatasetHandle = std::shared_ptr<const Dataset>;

Result<DatasetHandle> openDataset(const QStringList& paths, const Progress& progress = {},
                                  const std::stop_token& stop = {});

/// The same dataset, or a new one if a file or the glossary has changed since it was opened.
Result<DatasetHandle> refreshed(const DatasetHandle& dataset, const std::stop_token& stop = {});

/// Names the glossary's terms whose meanings were not understood; empty if there are none.
QString glossaryCaution(const Dataset& dataset);

/// The files of the shop sample, written out on first use.
Result<QStringList> shopSample();

} // namespace querent
