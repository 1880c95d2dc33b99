#include "engine/answer/format.h"
#include "engine/core/tr.h"
#include "engine/pipeline/nodes/nodes.h"

namespace querent::pipeline {
namespace {

/// The sum or average of no rows.
bool holdsOnlyNulls(const ResultTable& table)
{
    return table.rowCount() == 1 && std::ranges::all_of(table.columns, [](const ResultColumn& column) {
               return isNull(column.values[0]);
           });
}

/// A model gets one more look at a query that found nothing, unless finding nothing is a likely answer.
std::optional<Halt> emptinessOf(const Run& run, const ResultTable& table)
{
    const ModelDraft& byModel = *run.draft->byModel;
    const bool noFigure = holdsOnlyNulls(table);
    const bool surprising =
        noFigure || (table.rowCount() == 0 && !byModel.writer->grounding().mentions.mayFindNothing());
    const bool goesBack = surprising && byModel.emptySql.isEmpty() && run.hasRepairsLeft();
    if (!goesBack && !noFigure)
        return std::nullopt;
    return Halt{.status = Answer::Status::Declined,
                .message = Tr::tr("No rows meet the question's conditions, so there is no figure to give."),
                .verdict = run.checked->verdict,
                .fault = writer::Fault{Attempt::Outcome::Empty},
                .final = !goesBack};
}

} // namespace

Outcome<Rows> execute(const Run& run, Span& span)
{
    const QueryLimits& limits = run.request.options.limits;
    span.input = {{Tr::tr("SQL"), run.checked->sql, Holds::Sql},
                  {Tr::tr("limits"),
                   Tr::tr("%1 rows, %2 s")
                       .arg(formatCount(limits.maxRows))
                       .arg(std::chrono::duration<double>(limits.timeout).count()),
                   Holds::Names}};
    auto result = run.source().run(run.checked->sql, limits, run.stop);
    if (!result) {
        return Halt{.message = result.error().message,
                    .verdict = run.checked->verdict,
                    .fault = writer::Fault{Attempt::Outcome::Failed, {}, result.error()},
                    .final = result.error().kind != Error::Kind::Failed};
    }
    QStringList names;
    for (const ResultColumn& column : result->columns)
        names << column.name;
    const QString count = formatCount(result->rowCount());
    span.output = {
        {Tr::tr("rows"), result->truncated ? Tr::tr("%1, and more exist").arg(count) : count, Holds::Names},
        {Tr::tr("columns"), names.join(", ")}};
    if (const auto empty = run.draft->byModel ? emptinessOf(run, *result) : std::nullopt)
        return *empty;
    return std::make_shared<const ResultTable>(std::move(*result));
}

} // namespace querent::pipeline
