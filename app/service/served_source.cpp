#include "app/service/served_source.h"

#include "app/service/hidden_columns.h"
#include "app/service/recent_results.h"
#include "engine/workspace/conversations.h"
#include "engine/workspace/known_sources.h"

namespace querent::service {
namespace {

constexpr qsizetype mostQuestionsRemembered = 20;
constexpr qsizetype longestQuestionRemembered = 2000;

Answer failedAnswer(const Query& query, const Error& error)
{
    Answer answer{.message = error.message};
    (query.kind == Request::Kind::Sql ? answer.sql : answer.question) = query.text;
    return answer;
}

} // namespace

ServedSource::ServedSource(Workspace& workspace, Channel channel, const DatasetHandle& dataset,
                           AskOptions options)
    : m_workspace(workspace), m_channel(channel), m_options(std::move(options)),
      m_key(sourceKey(dataset->paths)), m_dataset(withRecentResults(dataset))
{
    m_options.suggest = false;
}

DatasetHandle ServedSource::held()
{
    const std::scoped_lock lock(m_mutex);
    return m_dataset;
}

Result<DatasetHandle> ServedSource::current(const std::stop_token& stop, const QString& question)
{
    if (DatasetHandle dataset = held(); isCurrent(*dataset, question, stop))
        return dataset;
    // Of all the callers that notice a changed file, one imports it and the others take its result.
    const std::scoped_lock reopening(m_reopening);
    const DatasetHandle dataset = held();
    Result<DatasetHandle> fresh = refreshed(dataset, stop, question);
    if (!fresh || *fresh == dataset)
        return fresh;
    const std::scoped_lock lock(m_mutex);
    m_answers.clear();
    return m_dataset = withRecentResults(*fresh);
}

Result<Snapshot> ServedSource::snapshot(const std::stop_token& stop, const QString& question)
{
    const Result<DatasetHandle> dataset = current(stop, question);
    const Result<PrivacyFilter> filter =
        dataset ? privacyFilterFor((*dataset)->paths, Audience::Outside, (*dataset)->grounds())
                : dataset.error();
    if (!filter)
        return filter.error();
    // Whoever serves a source means its callers to see the rows.
    return Snapshot{*dataset, filter->asLocal()};
}

QString ServedSource::storedConversation(const QString& name) const
{
    return name.isEmpty() ? name : QString(m_key + '/' + name);
}

Result<Request> ServedSource::following(const QString& conversation, const DatasetHandle& dataset)
{
    if (conversation.isEmpty())
        return Request{.dataset = dataset};
    {
        const std::scoped_lock lock(m_mutex);
        if (const LastTurn* last = m_lastTurns.object(conversation); last && last->dataset.lock() == dataset)
            return Request{.dataset = dataset,
                           .previous = last->plan,
                           .earlierQuestions = last->questions,
                           .previousSql = last->sql};
    }
    return nextRequest(m_workspace, conversation, dataset, m_options);
}

void ServedSource::remember(const QString& conversation, QStringList questions, const Answer& answer)
{
    if (!answer.question.isEmpty())
        questions << answer.question.left(longestQuestionRemembered);
    // The caller may have written its next question as if this one were answered, so no older plan is kept.
    const LastTurn turn{answer.dataset, answer.table ? answer.plan : nullptr,
                        answer.table ? answer.sql : QString(),
                        questions.last(std::min(questions.size(), mostQuestionsRemembered))};
    const std::scoped_lock lock(m_mutex);
    m_lastTurns.insert(conversation, new LastTurn(turn));
}

void ServedSource::keep(const Answer& answer)
{
    constexpr qsizetype bytesBesideCells = 32 << 10;
    if (!staysTrue(answer))
        return;
    const qsizetype bytes = bytesOf(*answer.table) + bytesBesideCells;
    const std::scoped_lock lock(m_mutex);
    if (answer.dataset == m_dataset)
        m_answers.insert(answer.trace.id, new Answer(answer), bytes);
}

std::optional<Answer> ServedSource::kept(const QString& traceId)
{
    const std::scoped_lock lock(m_mutex);
    const Answer* answer = m_answers.object(traceId);
    return answer ? std::optional(*answer) : std::nullopt;
}

Answer ServedSource::ask(const Query& query, const SpanListener& listener, const std::stop_token& stop)
{
    const Asker asker{m_channel, storedConversation(query.conversation)};
    const Result<Snapshot> data = snapshot(stop, query.text);
    Result<Request> request = data ? following(asker.conversation, data->dataset) : data.error();
    if (!request)
        return failedAnswer(query, request.error());
    request->kind = query.kind;
    request->text = query.text;
    request->isRefreshed = true;
    request->options = m_options;
    request->options.today = QDate::currentDate();
    request->options.limits.maxRows = std::min(limits().maxRows, query.maxRows.value_or(limits().maxRows));

    Answer answer = data->hidesColumns() ? askAround(*data, *request, asker, stop)
                                         : m_workspace.ask(*request, asker, listener, stop);
    if (!asker.conversation.isEmpty())
        remember(asker.conversation, request->earlierQuestions, answer);
    if (!data->hidesColumns())
        keep(answer);
    return answer;
}

/// Answers without the hidden columns. SQL that could reach them runs against the other columns alone.
Answer ServedSource::askAround(const Snapshot& data, Request request, const Asker& asker,
                               const std::stop_token& stop)
{
    if (request.kind == Request::Kind::Sql) {
        const ConfinedSql confined = confine(data, request.text, stop);
        if (confined.verdict.kind != sql::Verdict::Kind::Allowed)
            return refusedSql(request.text, confined.verdict);
        request.text = confined.sql;
        return screened(data, m_workspace.ask(request, asker, {}, stop));
    }
    const Answer answer = m_workspace.ask(request, asker, {}, stop);
    if (readsOnlyVisible(data, answer, stop))
        return screened(data, answer);
    const ConfinedSql confined = confine(data, answer.sql, stop);
    if (!answer.table || confined.verdict.kind != sql::Verdict::Kind::Allowed)
        return withheld(answer);
    request.kind = Request::Kind::Sql;
    request.text = confined.sql;
    Answer again = screened(data, m_workspace.ask(request, asker, {}, stop));
    again.question = answer.question;
    again.writer = answer.writer;
    again.modelCalls = answer.modelCalls;
    return again;
}

Result<Answer> ServedSource::answerAgain(const QString& traceId, const std::stop_token& stop)
{
    const Result<Snapshot> data = snapshot(stop);
    if (std::optional<Answer> answer = data && !data->hidesColumns() ? kept(traceId) : std::nullopt)
        return std::move(*answer);
    const Result<RestoredTurn> turn =
        data ? restoreTurn(m_workspace, traceId, data->dataset, m_options, stop) : data.error();
    if (!turn)
        return turn.error();
    if (!data->hidesColumns())
        return turn->answer;
    return readsOnlyVisible(*data, turn->answer, stop) ? screened(*data, turn->answer)
                                                       : withheld(turn->answer);
}

} // namespace querent::service
