#pragma once

#include "engine/catalog/catalog.h"

namespace querent {

std::vector<ColumnId> columnsOf(const Catalog& catalog, const QStringList& tables);

/// The columns of these tables that a statement may read: all of them without a tree, or with a star.
std::vector<ColumnId> columnsRead(const std::optional<sql::Select>& select, const Catalog& catalog,
                                  const QStringList& tables);

/// Text that a statement tests a column against, and that the column never holds.
struct AbsentValue {
    ColumnId column;
    QString text;
    /// The one stored value that differs only in case, accents or punctuation; otherwise empty.
    QString stored;
};

std::vector<AbsentValue> absentValues(const sql::Select& select, const Catalog& catalog,
                                      const QStringList& tables);

} // namespace querent
