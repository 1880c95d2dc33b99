#include "engine/answer/format.h"
#include "engine/core/tr.h"
#include "engine/pipeline/nodes/nodes.h"
#include "engine/writer/sql_chat.h"

namespace querent::pipeline {

Outcome<Rows> execute(const Run& run, Span& span)
{
    const QueryLimits& limits = run.request.options.limits;
    span.input = {{Tr::tr("SQL"), run.checked->sql},
                  {Tr::tr("limits"), Tr::tr("%1 rows, %2 s")
                                         .arg(formatCount(limits.maxRows))
                                         .arg(std::chrono::duration<double>(limits.timeout).count())}};
    auto result = run.source().run(run.checked->sql, limits, run.stop);
    if (!result) {
        const Error& error = result.error();
        return Halt{.message = error.message,
                    .verdict = run.checked->verdict,
                    .fault =
                        error.kind == Error::Kind::Failed ? faultWithoutValues(error.message) : QString()};
    }
    QStringList names;
    for (const ResultColumn& column : result->columns)
        names << column.name;
    const QString count = formatCount(result->rowCount());
    span.output = {{Tr::tr("rows"), result->truncated ? Tr::tr("%1, and more exist").arg(count) : count},
                   {Tr::tr("columns"), names.join(", ")}};
    return std::make_shared<const ResultTable>(std::move(*result));
}

} // namespace querent::pipeline
