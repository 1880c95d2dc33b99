#include "engine/workspace/traces.h"

#include "engine/core/tr.h"
#include "engine/workspace/keys.h"
#include "engine/workspace/store/trace_json.h"
#include "engine/workspace/store/trace_rows.h"
#include "engine/workspace/verified/occasion.h"

namespace querent {
namespace {

using store::Connection;
using store::Row;

constexpr auto summaryColumns =
    "SELECT t.id, t.at, t.source, (SELECT title FROM sources WHERE key = t.source), question, sql, outcome, "
    "status, writer, elapsed, rating, note, corrected_sql, author, given_at, reviewed, verified_sql, "
    "verifier, verified_at FROM traces t LEFT JOIN feedback USING (at) LEFT JOIN verified USING (at) ";
constexpr auto neitherPinnedNorVerified =
    "at NOT IN (SELECT at FROM verified) AND id NOT IN (SELECT value FROM documents, json_each(pins))";
constexpr auto daysSetting = "days to keep traces";

Verification readVerification(Row& row)
{
    return {row.text(), row.text(), row.time()};
}

TraceSummary readSummary(Row& row)
{
    TraceSummary trace{
        .id = row.text(),
        .askedAt = row.time(),
        .sourceKey = row.text(),
        .sourceTitle = row.text(),
        .question = row.text(),
        .sql = row.text(),
        .outcome = row.text(),
        .status = fromKey<Answer::Status>(row.text()).value_or(Answer::Status::Failed),
        .writer = fromKey<Answer::Writer>(row.text()).value_or(Answer::Writer::None),
        .elapsed = std::chrono::microseconds(row.integer()),
        .feedback = {fromKey<Rating>(row.text()).value_or(Rating::None), row.text(), row.text(), row.text(),
                     row.time(), row.integer() != 0},
    };
    if (Verification verified = readVerification(row); verified.verifiedAt.isValid())
        trace.verified = std::move(verified);
    return trace;
}

/// Each word becomes a quoted prefix, so that nothing typed is taken for the index's own syntax.
QString searchTerms(const QString& text)
{
    QString words = text.left(500).normalized(QString::NormalizationForm_C);
    for (QChar& character : words) {
        if (!character.isLetterOrNumber() && !character.isSurrogate())
            character = u' ';
    }
    QStringList terms = words.split(u' ', Qt::SkipEmptyParts);
    terms.removeDuplicates();
    return '"' + terms.join("\"* \"") + "\"*";
}

const char* conditionFor(TraceFilter::Mark mark)
{
    using enum TraceFilter::Mark;
    switch (mark) {
    case Any: break;
    case Up: return "at IN (SELECT at FROM feedback WHERE rating = 'up')";
    case Down: return "at IN (SELECT at FROM feedback WHERE rating = 'down')";
    case Unrated: return "at NOT IN (SELECT at FROM feedback WHERE rating <> '')";
    case Verified: return "at IN (SELECT at FROM verified)";
    case ToReview: return "at IN (SELECT at FROM feedback WHERE NOT reviewed)";
    }
    return "1";
}

/// A query for the places of the traces that match a filter, newest first.
class Matching {
public:
    Matching(Connection& db, const TraceFilter& filter) : m_conditions(conditionFor(filter.mark))
    {
        requireText(db, filter.text.trimmed());
        if (!filter.sourceKey.isEmpty())
            require("source = ?", filter.sourceKey);
        if (!filter.conversation.isEmpty())
            require("conversation = ?", filter.conversation);
        if (filter.status)
            require("status = ?", keyOf(*filter.status));
        if (filter.writer)
            require("writer = ?", keyOf(*filter.writer));
        if (filter.from.isValid())
            require(m_place + " >= ?", store::stamp(filter.from));
        if (filter.until.isValid())
            require(m_place + " < ?", store::stamp(filter.until));
        if (!filter.olderThan.isEmpty())
            require(m_place + " < (SELECT at FROM traces WHERE id = ?)", filter.olderThan);
    }

    QByteArray sql() const
    {
        return "SELECT at FROM " + m_tables + " WHERE " + m_conditions + " ORDER BY " + m_place + " DESC";
    }

    store::Parameters parameters;

private:
    void require(const QByteArray& condition, store::Parameter value)
    {
        m_conditions += " AND " + condition;
        parameters.push_back(std::move(value));
    }

    void requireText(Connection& db, const QString& text)
    {
        if (text.isEmpty())
            return;
        if (const Result<qint64> place = placeOfTrace(db, text); place && text.size() >= shortIdLength)
            return require("at = ?", *place);
        // The index leads, so that a search ends as soon as it has a page.
        m_tables = "search CROSS JOIN traces ON at = search.rowid";
        m_place = "search.rowid";
        require("search MATCH ?", searchTerms(text));
    }

    QByteArray m_tables = "traces";
    QByteArray m_place = "at";
    QByteArray m_conditions;
};

} // namespace

ResultPreview previewOf(const ResultTable& table, std::size_t mostRows)
{
    constexpr std::size_t mostColumns = 20;
    constexpr qsizetype longestCell = 200;
    ResultPreview preview{.rowCount = static_cast<qint64>(table.rowCount())};
    preview.rows.resize(static_cast<qsizetype>(std::min(table.rowCount(), mostRows)));
    for (std::size_t column = 0; column < std::min(table.columns.size(), mostColumns); ++column) {
        preview.columns << table.columns[column].name;
        for (std::size_t row = 0; QStringList & cells : preview.rows)
            cells << toText(table.at(row++, column)).left(longestCell);
    }
    return preview;
}

Result<StoredTrace> store::traceAt(Connection& db, qint64 place)
{
    const auto packed = db.one("SELECT trace FROM details WHERE at = ?", {place}, &Row::bytes);
    Result<StoredTrace> trace = unpackedTrace(packed.value_or(QByteArray()));
    const auto summary = db.one(summaryColumns + QByteArray("WHERE t.at = ?"), {place}, readSummary);
    if (!trace || !summary)
        return trace;
    trace->feedback = summary->feedback;
    trace->verified = summary->verified;
    if (!trace->verified && trace->writer == Answer::Writer::Verified) {
        trace->verified =
            db.one("SELECT verified_sql, verifier, verified_at FROM verified "
                   "WHERE source = ? AND wording = ? AND verified_sql = ?",
                   {trace->sourceKey, verified::wordingOf(trace->question), trace->sql}, readVerification);
    }
    return trace;
}

bool store::expireTraces(Connection& db)
{
    constexpr int batch = 200;
    const int days = setting(db, daysSetting).toInt();
    return days > 0
           && db.run("DELETE FROM traces WHERE at IN (SELECT at FROM traces WHERE at < ? AND "
                     "at NOT IN (SELECT at FROM feedback WHERE NOT reviewed) AND "
                         + QByteArray(neitherPinnedNorVerified) + " LIMIT ?)",
                     {stamp(QDateTime::currentDateTimeUtc().addDays(-days)), batch})
                  == batch;
}

Result<std::vector<TraceSummary>> findTraces(Workspace& workspace, const TraceFilter& filter)
{
    return workspace.database().read<std::vector<TraceSummary>>([&](Connection& db) {
        Matching matching(db, filter);
        matching.parameters.emplace_back(filter.most);
        return db.all(summaryColumns + ("WHERE t.at IN (" + matching.sql() + " LIMIT ?) ORDER BY t.at DESC"),
                      matching.parameters, readSummary);
    });
}

Result<StoredTrace> loadTrace(Workspace& workspace, const QString& id)
{
    return workspace.database().read<StoredTrace>([&](Connection& db) {
        const Result<qint64> place = placeOfTrace(db, id);
        return place ? traceAt(db, *place) : place.error();
    });
}

Status amendTrace(Workspace& workspace, const Answer& answer)
{
    return workspace.database().write([&](Connection& db) -> Status {
        const Result<qint64> place = placeOfTrace(db, answer.trace.id);
        Result<StoredTrace> trace = place ? traceAt(db, *place) : place.error();
        if (!trace)
            return trace.error();
        trace->outcome = answer.headline;
        trace->takeaways = answer.takeaways;
        trace->steps = answer.trace;
        db.run("UPDATE details SET trace = ? WHERE at = ?", {store::packedTrace(*trace), *place});
        return Done();
    });
}

Result<int> deleteTraces(Workspace& workspace, const TraceFilter& filter)
{
    const Result<int> deleted = workspace.database().write<int>([&](Connection& db) {
        const Matching matching(db, filter);
        return db.run("DELETE FROM traces WHERE at IN (" + matching.sql() + ") AND "
                          + neitherPinnedNorVerified,
                      matching.parameters);
    });
    const Status scrubbed = deleted ? workspace.database().scrub() : deleted.error();
    return scrubbed ? deleted : scrubbed.error();
}

Result<int> daysToKeepTraces(Workspace& workspace)
{
    return workspace.database().read<int>([](Connection& db) { return setting(db, daysSetting).toInt(); });
}

Status setDaysToKeepTraces(Workspace& workspace, int days)
{
    if (days < 0 || days > mostDaysToKeep)
        return Error{Tr::tr("The days to keep traces must be from 0 to %L1.").arg(mostDaysToKeep)};
    const Status set = workspace.database().write([&](Connection& db) {
        setSetting(db, daysSetting, QString::number(days));
        return Done();
    });
    const Status swept = set ? workspace.open() : set;
    return swept ? workspace.database().scrub() : swept;
}

} // namespace querent
