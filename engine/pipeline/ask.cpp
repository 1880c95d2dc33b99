#include "engine/pipeline/ask.h"

#include "engine/core/tr.h"
#include "engine/pipeline/graph.h"
#include "engine/pipeline/nodes/nodes.h"
#include "engine/writer/schema_tools.h"

#include <QElapsedTimer>
#include <QUuid>

namespace querent {
namespace {

using pipeline::Run;

/// A plan refers to columns and joins by their places, so it outlives a change only if those do.
bool haveSameLayout(const Catalog& a, const Catalog& b)
{
    const auto sameColumn = [](const Column& x, const Column& y) {
        return x.name == y.name && x.type == y.type;
    };
    const auto sameTable = [&](const Table& x, const Table& y) {
        return x.name == y.name && std::ranges::equal(x.columns, y.columns, sameColumn);
    };
    const auto ends = [](const Join& j) {
        return std::tie(j.child, j.parent, j.childColumns, j.parentColumns);
    };
    return std::ranges::equal(a.tables, b.tables, sameTable)
           && std::ranges::equal(a.joins, b.joins, {}, ends, ends);
}

Status refreshDataset(Run& run)
{
    if (!run.request.dataset)
        return Error{Tr::tr("No data is open.")};
    if (run.request.isRefreshed)
        return Done{};
    const auto dataset = refreshed(run.request.dataset, run.stop, run.request.text);
    if (!dataset)
        return dataset.error();
    if (*dataset != run.request.dataset && !haveSameLayout(run.catalog(), *(*dataset)->catalog))
        run.request.previous = {};
    run.request.dataset = *dataset;
    return Done{};
}

void takeDraft(Answer& answer, const pipeline::Draft& draft)
{
    answer.writer = draft.writer;
    answer.sql = draft.sql;
    if (draft.planned)
        answer.reading = draft.planned->reading;
}

void takeHalt(Answer& answer, const pipeline::Halt& halt)
{
    answer.status = halt.status;
    answer.message = halt.message;
    answer.choices = halt.choices;
    answer.unknownWords = halt.unknownWords;
    answer.verdict = halt.verdict;
}

/// Where the model gave no answer either, the planner's reason and its guess still stand.
void takeModel(Answer& answer, const pipeline::ModelDraft& byModel, const Run& run)
{
    answer.writer = Answer::Writer::Model;
    answer.model = byModel.writer->model().name;
    answer.trace.retrievedTables = byModel.tables(run.catalog());
    answer.sqlIsDraft = answer.status == Answer::Status::Declined && run.halt->fault;
    if (!run.halt || !byModel.refusal || run.stop.stop_requested())
        return;
    const pipeline::Halt refusal = pipeline::haltFor(*byModel.refusal);
    if (refusal.status == Answer::Status::Clarify)
        answer.status = refusal.status;
    answer.choices = refusal.choices;
    answer.unknownWords = refusal.unknownWords;
    if (!refusal.choices.empty() || (!refusal.unknownWords.isEmpty() && !run.halt->final))
        answer.message += ' ' + refusal.message;
}

void takeTable(Answer& answer, const pipeline::Rows& table, const ResultMeaning& meaning,
               const Summary& summary)
{
    answer.status = Answer::Status::Answered;
    answer.table = table;
    answer.meaning = meaning;
    answer.headline = summary.headline;
    answer.takeaways = summary.takeaways;
}

void takeResult(Answer& answer, const Run& run)
{
    takeTable(answer, *run.rows, run.charted->view.meaning(), run.report->summary);
    answer.sql = run.checked->sql;
    answer.verdict = run.checked->verdict;
    answer.explanation = run.report->explanation;
    answer.notices = run.report->notices;
    answer.chart = run.charted->chart.choice;
    answer.chartSpec = *run.chartSpec;
    answer.plan = run.draft->planned ? run.draft->planned->plan : nullptr;
}

Answer answerFrom(const Run& run)
{
    Answer answer{.dataset = run.request.dataset, .plan = run.request.previous};
    if (run.request.kind == Request::Kind::Question)
        answer.question = run.request.text;
    if (run.draft)
        takeDraft(answer, *run.draft);
    if (run.halt) {
        takeHalt(answer, *run.halt);
    } else if (run.draft) {
        takeResult(answer, run);
    } else {
        const Overview& overview = *run.parsed->overview;
        takeTable(answer, overview.table, overview.meaning, overview.summary);
        answer.explanation = run.parsed->question.reply;
    }
    if (run.halt && run.halt->byModel)
        takeModel(answer, *run.halt->byModel, run);
    else if (run.draft && run.draft->byModel)
        takeModel(answer, *run.draft->byModel, run);
    answer.trace.attempts = run.attempts;
    answer.attempts = int(run.attempts.size());
    return answer;
}

} // namespace

Answer ask(const Request& request, const SpanListener& listener, const std::stop_token& stop)
{
    QElapsedTimer clock;
    clock.start();
    Run run{.request = request, .stop = stop};
    std::vector<Span> spans;
    if (const Status fresh = refreshDataset(run))
        spans = pipeline::runGraph(pipeline::answerGraph(), run, listener);
    else
        run.halt = pipeline::Halt{.message = fresh.error().message};

    Answer answer = answerFrom(run);
    if (request.options.suggest)
        answer.suggestions = suggestionsAfter(answer);
    for (const Span& span : spans)
        answer.modelCalls += int(span.modelCalls.size());
    answer.trace.id = QUuid::createUuid().toString(QUuid::Id128);
    answer.trace.spans = std::move(spans);
    answer.elapsed = std::chrono::microseconds(clock.nsecsElapsed() / 1000);
    return answer;
}

QStringList suggestionsAfter(const Answer& answer)
{
    if (answer.writer == Answer::Writer::User || (!answer.table && answer.status != Answer::Status::Declined))
        return {};
    // An answer that ran no SQL only carries the plan of the one before it.
    return answer.dataset->planner.suggest(answer.table && !answer.sql.isEmpty() ? answer.plan : nullptr);
}

QStringList retrieveTables(const Dataset& dataset, const QString& question, int most)
{
    return SchemaTools(dataset.grounds(), {{}, Audience::Local}).relevantTables(question, most);
}

} // namespace querent
