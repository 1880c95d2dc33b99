#pragma once

#include "engine/sources/source.h"

namespace querent {

/// A query that the user gave a name.
struct NamedView {
    QString name;
    QString sql;

    bool operator==(const NamedView&) const = default;
};

/// The source with the view as one more table. The source itself is not changed: a statement that names the
/// view gets it as a WITH clause. It fails if the name is taken, or the SQL is refused or does not run.
Result<std::shared_ptr<const Source>> withView(const std::shared_ptr<const Source>& source,
                                               const NamedView& view, const std::stop_token& stop = {});

} // namespace querent
