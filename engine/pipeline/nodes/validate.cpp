#include "engine/answer/sql_reads.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/pipeline/nodes/nodes.h"

#include <QRegularExpression>

namespace querent::pipeline {
namespace {

QString absenceText(const AbsentValue& absent, const Catalog& catalog)
{
    const QStringList stored =
        absent.stored.isEmpty() ? catalog.values.examples(absent.column, 5) : QStringList{absent.stored};
    return Tr::tr("No %1 is spelled “%2”. Stored values include %3.")
        .arg(spokenName(catalog.column(absent.column).name), absent.text, listInWords(stored));
}

/// The tree leaves some clauses out, and words built on it would then misdescribe the result.
std::optional<sql::Select> faithfulTree(const Run& run, const QString& sql)
{
    static const QRegularExpression unmodelled(
        R"(\b(rollup|cube|grouping\s+sets|qualify|(un)?pivot|using\s+sample|tablesample|distinct\s+on)\b)",
        QRegularExpression::CaseInsensitiveOption);
    return run.draft->planned || sql.contains(unmodelled) ? std::nullopt : run.source().parse(sql);
}

Outcome<Checked> guarded(const Run& run, const QString& sql)
{
    const sql::Verdict verdict = run.source().check(sql);
    if (verdict.kind == sql::Verdict::Kind::Allowed)
        return Checked{sql, verdict, faithfulTree(run, sql), {}};
    // The guard runs nothing, so its reason holds no cell.
    return Halt{.status = verdict.kind == sql::Verdict::Kind::Blocked ? Answer::Status::Blocked
                                                                      : Answer::Status::Failed,
                .message = verdict.reason,
                .verdict = verdict,
                .fault = verdict.reason};
}

/// A model cannot see how values are spelled, and a wrong spelling would count nothing and call it 0.
Outcome<Checked> withStoredSpellings(const Run& run, QString sql, const std::vector<AbsentValue>& absent)
{
    QStringList notices;
    for (const AbsentValue& value : absent) {
        if (value.stored.isEmpty())
            return Halt{Answer::Status::Declined, absenceText(value, run.catalog())};
        sql.replace(sql::quoteText(value.text), sql::quoteText(value.stored));
        notices << Tr::tr("“%1” was read as “%2”.").arg(value.text, value.stored);
    }
    Outcome<Checked> outcome = guarded(run, sql);
    if (auto* checked = std::get_if<Checked>(&outcome))
        checked->notices = notices;
    else
        std::get<Halt>(outcome).fault.clear();
    return outcome;
}

} // namespace

Outcome<Checked> validate(const Run& run, Span& span)
{
    span.input = {{Tr::tr("SQL"), run.draft->sql}};
    Outcome<Checked> outcome = guarded(run, run.draft->sql);
    auto* checked = std::get_if<Checked>(&outcome);
    if (!checked)
        return outcome;
    span.output = {{Tr::tr("verdict"), Tr::tr("allowed: one statement that only reads")},
                   {Tr::tr("tables"), checked->verdict.tables.join(", ")}};
    const auto absent = checked->tree ? absentValues(*checked->tree, run.catalog(), checked->verdict.tables)
                                      : std::vector<AbsentValue>();
    if (run.draft->writer == Answer::Writer::Model && !absent.empty())
        return withStoredSpellings(run, checked->sql, absent);
    for (const AbsentValue& value : absent)
        checked->notices << absenceText(value, run.catalog());
    return outcome;
}

} // namespace querent::pipeline
