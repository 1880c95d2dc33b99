#include "app/service/hidden_columns.h"

#include "engine/core/tr.h"
#include "engine/writer/schema_tools.h"

namespace querent::service {

ConfinedSql confine(const Snapshot& data, const QString& sql, const std::stop_token& stop)
{
    sql::Verdict verdict = data.dataset->opened.source->check(sql, stop);
    if (!data.hidesColumns())
        return {sql, verdict};
    const Result<QString> confined =
        SchemaTools(data.dataset->grounds(), data.filter, {}, stop).confined(sql);
    if (confined)
        return {*confined, verdict};
    const bool blocked = verdict.kind == sql::Verdict::Kind::Blocked;
    return {{}, {blocked ? verdict.kind : sql::Verdict::Kind::Invalid, confined.error().message}};
}

bool readsOnlyVisible(const Snapshot& data, const Answer& answer, const std::stop_token& stop)
{
    if (!answer.table || answer.sql.isEmpty())
        return false;
    const ConfinedSql confined = confine(data, answer.sql, stop);
    // The planner names each column that it reads. Other writers may use a star, or a whole row as a value.
    return confined.verdict.kind == sql::Verdict::Kind::Allowed
           && (confined.sql == answer.sql || answer.writer == Answer::Writer::Planner);
}

Answer screened(const Snapshot& data, Answer answer)
{
    StandIns standIns;
    const auto screen = [&](QString& text) {
        text = data.filter.prose(text, *data.dataset->catalog, {}, standIns);
    };
    screen(answer.message);
    std::ranges::for_each(answer.notices, screen);
    // A takeaway may suggest a column to look at next.
    for (QString& takeaway : answer.takeaways)
        takeaway = data.filter.names(takeaway);
    for (ReadingPart& part : answer.reading)
        part.alternatives.clear();
    answer.trace = {.id = answer.trace.id};
    return answer;
}

Answer withheld(const Answer& answer)
{
    return {.status = Answer::Status::Declined,
            .message =
                Tr::tr("That cannot be answered from the columns that are shared. Name the columns that you "
                       "want as the schema spells them, or send SQL."),
            .question = answer.question,
            .trace = {.id = answer.trace.id},
            .dataset = answer.dataset};
}

Answer refusedSql(const QString& sql, const sql::Verdict& verdict)
{
    return {.status = verdict.kind == sql::Verdict::Kind::Blocked ? Answer::Status::Blocked
                                                                  : Answer::Status::Failed,
            .message = verdict.reason,
            .sql = sql,
            .verdict = verdict,
            .writer = Answer::Writer::User};
}

} // namespace querent::service
