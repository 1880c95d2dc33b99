#pragma once

#include "engine/workspace/known_sources.h"
#include "engine/workspace/store/database.h"
#include "engine/workspace/store/trace_json.h"

/// The rows that several parts of the workspace read and write, each within a caller's transaction.
namespace querent::store {

KnownSource describeSource(const QStringList& paths);
/// Adds the source, or marks it as used. Paths that are known are never replaced by none.
void putSource(Connection& db, const KnownSource& source);
/// Empty for a source that is known only from a review file.
QStringList pathsOfSource(Connection& db, const QString& key);
/// The same in a transaction of its own, and an error where there are none.
Result<QStringList> pathsOfTrace(Database& database, const TraceSummary& trace);

/// Who runs the program.
QString userName();

/// Gives its place, which is the key of its rows. Its source must be there. `packed` is from
/// packedTrace(), which is best called before the transaction.
qint64 insertTrace(Connection& db, const StoredTrace& trace, const QByteArray& packed);

/// Takes the start of an id too.
Result<qint64> placeOfTrace(Connection& db, const QString& id);
Result<StoredTrace> traceAt(Connection& db, qint64 place);

void putFeedback(Connection& db, qint64 place, const Feedback& feedback);

/// Puts a trace in the outbox of each of these collectors that is switched on, and says whether any is.
bool queueTrace(Connection& db, qint64 place, const QStringList& collectors = {"otlp", "opik"});

/// Deletes a batch of traces that have been kept long enough, and says whether more may be left.
bool expireTraces(Connection& db);

} // namespace querent::store
