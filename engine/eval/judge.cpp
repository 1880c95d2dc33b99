#include "engine/eval/judge.h"

#include "engine/core/tr.h"
#include "engine/eval/relevance.h"
#include "engine/writer/privacy_filter.h"

namespace querent::eval {
namespace {

constexpr std::size_t mostJudgedRows = 20;
constexpr const char* opinionSchema =
    R"({"type":"object","properties":{"reason":{"type":"string"},"holds":{"type":"boolean"}},)"
    R"("required":["reason","holds"],"additionalProperties":false})";

Result<Opinion> opinionOn(const Consultation& consultation, const QString& prompt, const QJsonObject& facts)
{
    const auto reply = consult(consultation, {prompt, opinionSchema}, facts);
    if (!reply)
        return reply.error();
    if (!reply->value("holds").isBool())
        return Error{Tr::tr("Its reply holds no verdict.")};
    return Opinion{reply->value("holds").toBool(), reply->value("reason").toString()};
}

/// Some rows agree, or there are as many, so the difference may lie in labels or units.
bool isNearMiss(const CaseResult& result)
{
    return result.outcome == Outcome::Wrong
           && (result.scores[Metric::Accuracy] > 0 || result.expected.rowCount == result.actual.rowCount);
}

/// Queries and results as a judge may see them. One value has one stand-in throughout.
struct Evidence {
    const PrivacyFilter& filter;
    const Dataset& dataset;
    QString question;
    std::stop_token stop;
    StandIns standIns;

    QString query(const QString& sql) { return filter.sql(sql, question, standIns); }

    QJsonObject outcome(const QString& sql, const ResultTable& table)
    {
        // Rows of unknown origin are taken to come from every table.
        QStringList tables = dataset.opened.source->check(sql, stop).tables;
        if (tables.isEmpty())
            std::ranges::transform(dataset.catalog->tables, std::back_inserter(tables), &Table::name);
        return {{"sql", query(sql)},
                {"result", filter.rows(table, *dataset.catalog, tables, mostJudgedRows).json()}};
    }
};

} // namespace

void judgeCase(CaseResult& result, const Consultation& consultation, const Gold& gold, const Answer& answer)
{
    const auto fail = [&](const Error& why) {
        result.scores[Metric::Relevance].reset();
        result.relevanceNote = Tr::tr("The judge failed. %1").arg(why.message);
    };
    const Case& golden = consultation.golden;
    const auto filter = privacyFilterFor(
        answer.dataset->paths, consultation.model.traits().local ? Audience::Local : Audience::Outside,
        answer.dataset->grounds());
    if (!filter)
        return fail(filter.error());
    Evidence evidence{*filter, *answer.dataset, golden.conversation().join(' '), consultation.stop};
    const auto relevance =
        opinionOn(consultation, "relevance_prompt.txt", {{"sql", evidence.query(answer.sql)}});
    if (!relevance)
        return fail(relevance.error());
    result.scores[Metric::Relevance] = relevance->holds;
    result.relevanceNote = relevance->reason;
    if (!isNearMiss(result))
        return;

    const QJsonObject both{{"expected", evidence.outcome(golden.definingSql(), gold.accepted.front())},
                           {"actual", evidence.outcome(answer.sql, *answer.table)}};
    if (const auto equivalence = opinionOn(consultation, "near_miss_prompt.txt", both))
        result.judgedEquivalent = equivalence->holds;
}

} // namespace querent::eval
