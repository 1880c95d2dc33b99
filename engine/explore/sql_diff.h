#pragma once

#include "engine/sql/dialect.h"

#include <vector>

namespace querent {

struct DiffLine {
    enum class Change { Kept, Removed, Added };

    Change change = Change::Kept;
    QString text;

    bool operator==(const DiffLine&) const = default;
};

/// Both are formatted first, so that layout alone makes no difference.
std::vector<DiffLine> diffSql(const QString& before, const QString& after, sql::Dialect dialect);

} // namespace querent
