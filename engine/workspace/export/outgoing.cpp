#include "engine/workspace/export/outgoing.h"

#include "engine/workspace/store/trace_rows.h"

namespace querent::outgoing {
namespace {

QString typedFor(const StoredTrace& trace)
{
    return trace.earlierQuestions.join('\n') + '\n' + trace.question;
}

/// Always in this order, so that a stand-in means the same when a reviewer's file comes back.
StandIns filterSql(StoredTrace& trace, const PrivacyFilter& filter)
{
    StandIns standIns;
    for (QString* sql : {&trace.sql, &trace.previousSql, &trace.feedback.correctedSql})
        *sql = filter.sql(*sql, typedFor(trace), standIns);
    if (trace.verified)
        trace.verified->sql = filter.sql(trace.verified->sql, typedFor(trace), standIns);
    return standIns;
}

StoredTrace withheld(StoredTrace trace, const PrivacyFilter& filter)
{
    filterSql(trace, filter);
    trace.steps = filtered(std::move(trace.steps), filter, typedFor(trace));

    // What people typed leaves as it does for a model: without the names of hidden columns.
    trace.question = filter.names(trace.question);
    trace.feedback.note = filter.names(trace.feedback.note);
    for (QString& question : trace.earlierQuestions)
        question = filter.names(question);
    if (filter.sharesEverything())
        return trace;

    // A result can be pivoted, so even its columns' names may be cells.
    trace.result = {.rowCount = trace.result.rowCount};
    trace.outcome = filter.cells(trace.outcome);
    trace.explanation.clear();
    trace.takeaways.clear();
    trace.notices.clear();
    return trace;
}

} // namespace

QString withValuesBack(const QString& sql, StoredTrace original)
{
    const StandIns standIns = filterSql(original, PrivacyFilter({}, Audience::Outside));
    return standIns.restore(sql, original.circumstances.dialect);
}

Result<StoredTrace> Gate::load(const QString& traceId)
{
    Result<StoredTrace> trace = loadTrace(m_workspace, traceId);
    const Result<const PrivacyFilter*> filter = trace ? filterOf(trace->sourceKey) : trace.error();
    if (!filter)
        return filter.error();
    return withheld(std::move(*trace), **filter);
}

QString Gate::sql(const QString& sql, const StoredTrace& trace) const
{
    StandIns standIns;
    return m_filters.at(trace.sourceKey).sql(sql, typedFor(trace), standIns);
}

Result<const PrivacyFilter*> Gate::filterOf(const QString& sourceKey)
{
    if (const auto known = m_filters.find(sourceKey); known != m_filters.end())
        return &known->second;
    const Result<QStringList> paths = m_workspace.database().read<QStringList>(
        [&](store::Connection& db) { return pathsOfSource(db, sourceKey); });
    if (!paths)
        return paths.error();
    // What came in a review file has passed its owner's filter, and the rest is the reviewer's own.
    const Result<PrivacyFilter> filter = paths->isEmpty()
                                             ? PrivacyFilter({.shareValues = true}, Audience::Outside)
                                             : privacyFilterFor(*paths, Audience::Outside);
    if (!filter)
        return filter.error();
    return &m_filters.emplace(sourceKey, *filter).first->second;
}

} // namespace querent::outgoing
