#pragma once

#include "engine/planner/planner.h"

#include <mutex>

namespace querent {

namespace planner {
class Schema;
}

/// Finds the parts of a catalog that bear on a question, by its words and, once the embedding model has
/// been downloaded, by their meaning. It does no work until first used. Any thread may call it.
class SchemaSearch {
public:
    explicit SchemaSearch(std::shared_ptr<const Catalog> catalog);
    ~SchemaSearch();

    /// At most `most` tables, likeliest first, with those that are needed to join them. Those that
    /// the conversation has `inPlay` are favoured.
    std::vector<int> tables(const LinkedQuestion& question, std::size_t most,
                            const std::vector<int>& inPlay = {}) const;
    /// The places of the texts that are most like the question, likest first. Unrelated ones are left out.
    std::vector<int> similar(const QString& question, const QStringList& texts, std::size_t most) const;
    /// The catalog as the planner reads it.
    const planner::Schema& schema() const;

private:
    struct Index;
    const Index& index() const;

    std::shared_ptr<const Catalog> m_catalog;
    mutable std::once_flag m_indexed;
    mutable std::unique_ptr<Index> m_index;
};

/// An open source and all that is known about it, borrowed from a dataset.
struct Grounds {
    const Source& source;
    const Catalog& catalog;
    const Planner& planner;
    const SchemaSearch& search;
};

} // namespace querent
