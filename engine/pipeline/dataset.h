#pragma once

#include "engine/sources/view_source.h"
#include "engine/writer/schema_search.h"

namespace querent {

/// The user's named queries, which a dataset's source offers as tables.
struct Views {
    std::vector<NamedView> named;
    /// A sentence for each that no longer works.
    QStringList leftOut;
    /// The source without them.
    std::shared_ptr<const Source> base;
};

/// Open sources and all that is known about them. Never changed: opening again makes another.
struct Dataset {
    QStringList paths;
    OpenedSource opened;
    std::shared_ptr<const Catalog> catalog;
    Planner planner;
    QString glossaryPath;
    QString glossaryText;
    std::shared_ptr<const SchemaSearch> search;
    Views views;

    Grounds grounds() const { return {*opened.source, *catalog, planner, *search}; }
};

using DatasetHandle = std::shared_ptr<const Dataset>;

Result<DatasetHandle> openDataset(const QStringList& paths, const Progress& progress = {},
                                  const std::stop_token& stop = {});

/// False if a file, the glossary or a view has changed since it was opened, or if the question names a
/// server's table that is not yet studied.
bool isCurrent(const Dataset& dataset, const QString& question, const std::stop_token& stop);

/// The same dataset if it is current, or else a new one.
Result<DatasetHandle> refreshed(const DatasetHandle& dataset, const std::stop_token& stop = {},
                                const QString& question = {});

/// Names the glossary's terms whose meanings were not understood; empty if there are none.
QString glossaryCaution(const Dataset& dataset);

/// The sources of the sample "shop" or "insurance", written out on first use with its glossary and cases.
Result<QStringList> sampleFiles(const QString& name);
Result<QStringList> shopSample();

} // namespace querent
