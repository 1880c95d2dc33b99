#include "engine/workspace/feedback.h"

#include "engine/core/tr.h"
#include "engine/workspace/conversations.h"
#include "engine/workspace/store/trace_rows.h"
#include "engine/workspace/verified/terms.h"

namespace querent {
namespace {

constexpr qsizetype longestFeedback = 100'000;
constexpr auto markReviewed = "UPDATE feedback SET reviewed = 1 WHERE at = ?";

Status changeTrace(Workspace& workspace, const QString& traceId,
                   const std::function<Status(store::Connection&, qint64 place)>& change)
{
    return workspace.database().write([&](store::Connection& db) {
        const Result<qint64> place = placeOfTrace(db, traceId);
        return place ? change(db, *place) : place.error();
    });
}

/// Gives the tables that it reads.
Result<QStringList> tryOut(const Source& source, const QString& sql, const std::stop_token& stop)
{
    const sql::Verdict verdict = source.check(sql, stop);
    const Result<ResultTable> rows = verdict.kind == sql::Verdict::Kind::Allowed
                                         ? source.run(sql, {.maxRows = 1}, stop)
                                         : Error{verdict.reason};
    if (!rows)
        return Error{Tr::tr("The SQL does not run. %1").arg(rows.error().message), rows.error().kind};
    return verdict.tables;
}

} // namespace

Result<QString> approvedSql(const StoredTrace& trace)
{
    if (!trace.feedback.correctedSql.isEmpty())
        return trace.feedback.correctedSql;
    if (trace.feedback.rating == Rating::Down)
        return Error{Tr::tr("This answer is marked as wrong. Give corrected SQL first.")};
    if (trace.status != Answer::Status::Answered || trace.sql.isEmpty())
        return Error{Tr::tr("No SQL answered this question. Give corrected SQL first.")};
    if (trace.imported)
        return Error{Tr::tr("SQL from a review file may lack its values. Give corrected SQL first.")};
    return trace.sql;
}

Status giveFeedback(Workspace& workspace, const QString& traceId, Feedback feedback)
{
    feedback.note = feedback.note.trimmed();
    feedback.correctedSql = feedback.correctedSql.trimmed();
    if (std::max(feedback.note.size(), feedback.correctedSql.size()) > longestFeedback)
        return Error{Tr::tr("A note or corrected SQL can hold at most %L1 characters.").arg(longestFeedback)};
    if (feedback.author.isEmpty())
        feedback.author = store::userName();
    feedback.givenAt = QDateTime::currentDateTimeUtc();
    feedback.reviewed = false;
    bool queued = false;
    const Status given = changeTrace(workspace, traceId, [&](store::Connection& db, qint64 place) {
        if (feedback.isEmpty())
            db.run("DELETE FROM feedback WHERE at = ?", {place});
        else
            putFeedback(db, place, feedback);
        // Of the collectors, only Opik can add a score to a trace that it has.
        queued = feedback.rating != Rating::None && queueTrace(db, place, {"opik"});
        return Done();
    });
    if (queued)
        workspace.wakeForwarder();
    return given;
}

Status dismissFeedback(Workspace& workspace, const QString& traceId)
{
    return changeTrace(workspace, traceId, [](store::Connection& db, qint64 place) {
        return db.run(markReviewed, {place}) > 0 ? Status(Done())
                                                 : Error{Tr::tr("This answer has no feedback.")};
    });
}

Status verifyAnswer(Workspace& workspace, const QString& traceId, const DatasetHandle& open,
                    const std::stop_token& stop)
{
    const Result<StoredTrace> trace = loadTrace(workspace, traceId);
    if (trace && trace->question.isEmpty())
        return Error{Tr::tr("Only the answer to a question can be verified.")};
    const Result<QString> sql = trace ? approvedSql(*trace) : trace.error();
    const Result<DatasetHandle> dataset = sql ? datasetOf(workspace, *trace, open, stop) : sql.error();
    const Result<QStringList> tables =
        dataset ? tryOut(*(*dataset)->opened.source, *sql, stop) : dataset.error();
    if (!tables)
        return tables.error();

    // The SQL was written for the day of the question, however much later it is reviewed.
    const Request request = requestFor(*trace, *dataset, {.today = trace->circumstances.today});
    const QByteArray terms = verified::Terms::of(request, *sql, *tables).json();
    return changeTrace(workspace, trace->id, [&](store::Connection& db, qint64 place) {
        db.run("REPLACE INTO verified VALUES (?, ?, ?, ?, ?, ?, CAST(? AS TEXT))",
               {place, trace->sourceKey, verified::wordingOf(trace->question), *sql, store::userName(),
                store::stampNow(), terms});
        db.run(markReviewed, {place});
        return Done();
    });
}

Status unverifyAnswer(Workspace& workspace, const QString& traceId)
{
    return changeTrace(workspace, traceId, [](store::Connection& db, qint64 place) -> Status {
        const Result<StoredTrace> trace = traceAt(db, place);
        if (!trace || !trace->verified)
            return trace ? Error{Tr::tr("This answer is not verified.")} : trace.error();
        // Undoing it on a later use of the answer must stop its use too.
        db.run("DELETE FROM verified WHERE source = ? AND wording = ? AND verified_sql = ?",
               {trace->sourceKey, verified::wordingOf(trace->question), trace->verified->sql});
        return Done();
    });
}

} // namespace querent
