#pragma once

#include "engine/pipeline/dataset.h"

/// What an editor asks about the SQL that is being typed.
namespace querent {

struct SqlCompletions {
    /// A word replaces the text from here to the cursor.
    qsizetype from = 0;
    /// Ready to insert, with quotes where they are needed; the likeliest first.
    QStringList words;
};

/// Tables after FROM and JOIN, a table's columns after its name and a dot, and elsewhere the columns of the
/// statement's tables, then keywords.
SqlCompletions completeSql(const Catalog& catalog, const QString& text, qsizetype cursor);

struct SqlFault {
    QString message;
    qsizetype from = 0;
    qsizetype length = 0;
};

/// What the guard would say against it, and the piece of text at fault. Nothing is run.
std::optional<SqlFault> findFault(const Source& source, const QString& text,
                                  const std::stop_token& stop = {});

/// The engine's plan for SQL that the guard allows.
Result<QString> queryPlan(const Source& source, const QString& text, const std::stop_token& stop = {});

} // namespace querent
