#include "engine/sources/source.h"

#include "engine/sources/results.h"

namespace querent {

Result<ResultTable> Source::run(const QString& sql, const QueryLimits& limits,
                                const std::stop_token& stop) const
{
    RowSink rows(limits);
    return rows.finish(fetch(sql, rows, stop));
}

Status Source::stream(const QString& sql, const BatchReader& read, const std::stop_token& stop) const
{
    RowSink rows(noLimits, read);
    return rows.drain(fetch(sql, rows, stop));
}

Result<QString> Source::explain(const QString& sql, const std::stop_token& stop) const
{
    const Result<ResultTable> plan = run("EXPLAIN " + sql, {}, stop);
    if (!plan)
        return plan.error();
    QStringList lines;
    for (const Value& line : plan->columns.back().values)
        lines << toText(line);
    return lines.join('\n');
}

} // namespace querent
