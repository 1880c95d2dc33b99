#include "engine/answer/sql_reads.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/pipeline/nodes/nodes.h"
#include "engine/sources/planned_guard.h"

#include <QRegularExpression>

namespace querent::pipeline {
namespace {

constexpr qsizetype mostDoubtsShown = 3;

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

Halt refusalBy(const sql::Verdict& verdict)
{
    const bool blocked = verdict.kind == sql::Verdict::Kind::Blocked;
    return {.status = blocked ? Answer::Status::Blocked : Answer::Status::Failed,
            .message = verdict.reason,
            .verdict = verdict,
            .fault = writer::Fault{blocked ? Attempt::Outcome::Blocked : Attempt::Outcome::Invalid}};
}

Outcome<Checked> guarded(const Run& run)
{
    const QString& sql = run.draft->sql;
    const sql::Verdict verdict =
        run.draft->planned ? checkPlanned(run.source(), sql, run.stop) : run.source().check(sql, run.stop);
    if (verdict.kind != sql::Verdict::Kind::Allowed)
        return refusalBy(verdict);
    Checked checked{sql, verdict, faithfulTree(run, sql), {}};
    if (checked.tree) {
        for (const AbsentValue& value : absentValues(*checked.tree, run.catalog(), verdict.tables))
            checked.notices << absenceText(value, run.catalog());
    }
    return checked;
}

Outcome<Checked> reviewed(const Run& run)
{
    const ModelDraft& byModel = *run.draft->byModel;
    writer::Review review = byModel.writer->review(run.draft->sql);
    if (review.verdict.kind != sql::Verdict::Kind::Allowed)
        return refusalBy(review.verdict);
    if (byModel.tied)
        review.doubts.push_back({.text = Tr::tr("Its other queries gave other results."), .final = true});
    if (review.doubts.empty())
        return Checked{review.sql, review.verdict, faithfulTree(run, review.sql),
                       review.notices + byModel.notices};
    QStringList reasons;
    for (const writer::Doubt& doubt : review.doubts)
        reasons << doubt.fullText();
    reasons.removeDuplicates();
    return Halt{
        .status = Answer::Status::Declined,
        .message =
            Tr::tr("The model's SQL is not trusted. %1").arg(reasons.mid(0, mostDoubtsShown).join(' ')),
        .verdict = review.verdict,
        .fault = writer::Fault{Attempt::Outcome::Doubted, review.doubts},
        .final = std::ranges::any_of(review.doubts, &writer::Doubt::final)};
}

} // namespace

Outcome<Checked> validate(const Run& run, Span& span)
{
    span.input = {{Tr::tr("SQL"), run.draft->sql, Holds::Sql}};
    Outcome<Checked> outcome = run.draft->byModel ? reviewed(run) : guarded(run);
    if (const auto* checked = std::get_if<Checked>(&outcome)) {
        span.output = {
            {Tr::tr("verdict"), Tr::tr("allowed: one statement that only reads"), Holds::Names},
            {Tr::tr("tables"), checked->verdict.tables.join(", "), Holds::Names},
            {Tr::tr("mended"), checked->sql == run.draft->sql ? QString() : checked->sql, Holds::Sql}};
    }
    return outcome;
}

} // namespace querent::pipeline
