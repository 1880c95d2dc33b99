#include "engine/workspace/store/trace_rows.h"

#include "engine/core/tr.h"
#include "engine/workspace/keys.h"
#include "engine/workspace/store/secrets.h"

#include <QDir>

namespace querent::store {
namespace {

/// Traces of the same millisecond take the microseconds after it, in turn.
qint64 freePlace(Connection& db, const QDateTime& time)
{
    qint64 place = db.one("SELECT at FROM traces WHERE at >= ?1 AND at < ?1 + 1000 ORDER BY at DESC LIMIT 1",
                          {stamp(time)}, &Row::integer)
                       .value_or(stamp(time));
    while (db.one("SELECT 1 FROM traces WHERE at = ?", {place}, &Row::integer))
        ++place;
    return place;
}

} // namespace

void putSource(Connection& db, const KnownSource& source)
{
    db.run("INSERT INTO sources VALUES (?, ?, ?, ?) ON CONFLICT DO UPDATE "
           "SET paths = excluded.paths, used_at = excluded.used_at WHERE excluded.paths <> '[]'",
           {source.key, packed(source.paths), source.title, stampNow()});
}

QStringList pathsOfSource(Connection& db, const QString& key)
{
    return db.one("SELECT paths FROM sources WHERE key = ?", {key}, &Row::list).value_or(QStringList());
}

Result<QStringList> pathsOfTrace(Database& database, const TraceSummary& trace)
{
    return database.read<QStringList>([&](Connection& db) -> Result<QStringList> {
        QStringList paths = pathsOfSource(db, trace.sourceKey);
        if (paths.isEmpty())
            return Error{Tr::tr("This trace came in a review file, and its data is not on this computer.")};
        return paths;
    });
}

QString userName()
{
    static const QString name = qEnvironmentVariable("USER", QFileInfo(QDir::homePath()).owner());
    return name;
}

qint64 insertTrace(Connection& db, const StoredTrace& trace, const QByteArray& packed)
{
    const qint64 place = freePlace(db, trace.askedAt);
    const QString conversation = trace.imported ? QString() : trace.asker.conversation;
    db.run("INSERT INTO traces VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?)",
           {place, trace.id, trace.sourceKey, conversation, keyOf(trace.status), keyOf(trace.writer),
            trace.elapsed.count(), withoutSecrets(trace.question), withoutSecrets(trace.outcome),
            withoutSecrets(trace.sql)});
    db.run("INSERT INTO details VALUES (?, ?)", {place, packed});
    if (!conversation.isEmpty()) {
        db.run("REPLACE INTO conversations VALUES (?, ?, ?, ?)",
               {conversation, trace.sourceKey, keyOf(trace.asker.channel), place});
    }
    return place;
}

Result<qint64> placeOfTrace(Connection& db, const QString& id)
{
    const auto places =
        db.all("SELECT at FROM traces WHERE id >= ?1 AND id < ?1 || 'g' LIMIT 2", {id}, &Row::integer);
    if (places.empty() || id.isEmpty())
        return Error{Tr::tr("There is no trace “%1”.").arg(id.left(40))};
    if (places.size() > 1)
        return Error{Tr::tr("Several traces start with “%1”. Give more of the id.").arg(id)};
    return places.front();
}

void putFeedback(Connection& db, qint64 place, const Feedback& feedback)
{
    db.run("REPLACE INTO feedback VALUES (?, ?, ?, ?, ?, ?, ?)",
           {place, keyOf(feedback.rating), withoutSecrets(feedback.note),
            withoutSecrets(feedback.correctedSql), feedback.author, stamp(feedback.givenAt),
            feedback.reviewed});
}

bool queueTrace(Connection& db, qint64 place, const QStringList& collectors)
{
    return db.run("REPLACE INTO outbox SELECT ?, name, ? FROM settings "
                  "WHERE name IN (SELECT value FROM json_each(?)) AND value <> ''",
                  {place, stampNow(), packed(collectors)})
           > 0;
}

} // namespace querent::store
