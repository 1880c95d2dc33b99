#include "engine/eval/gold.h"

#include "engine/core/tr.h"

namespace querent::eval {

Result<Gold> runGold(const Case& golden, const Source& source, std::chrono::milliseconds timeout,
                     const std::stop_token& stop)
{
    Gold gold{.accepted = golden.expected};
    // Reference SQL is only a record, and may be in another dialect.
    if (!golden.expected.empty() && !golden.referenceSql.isEmpty()) {
        if (const sql::Verdict verdict = source.check(golden.referenceSql); !verdict.tables.isEmpty())
            gold.neededTables.push_back(verdict.tables);
    }
    for (const QString& query : golden.gold) {
        const sql::Verdict verdict = source.check(query);
        Result<ResultTable> table = verdict.kind == sql::Verdict::Kind::Allowed
                                        ? source.run(query, {mostComparedRows, timeout}, stop)
                                        : Error{verdict.reason};
        if (!table)
            return Error{Tr::tr("The gold SQL does not run. %1").arg(table.error().message)};
        if (table->truncated)
            return Error{Tr::tr("The gold SQL gives more than %1 rows.").arg(mostComparedRows)};
        gold.accepted.push_back(std::move(*table));
        gold.neededTables.push_back(verdict.tables);
    }
    return gold;
}

} // namespace querent::eval
