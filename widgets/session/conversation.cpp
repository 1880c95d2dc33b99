#include "widgets/session/conversation.h"

#include "engine/export/answer_document.h"
#include "engine/models/model_chain.h"
#include "engine/workspace/conversations.h"
#include "widgets/session/open_data.h"

namespace querent {

Conversation::Conversation(Workspace& workspace, OpenData& data, AskOptions options)
    : m_workspace(workspace), m_data(data), m_options(std::move(options)), m_id(newConversationId())
{
    connect(&data, &OpenData::replaced, this, &Conversation::startAfresh);
    connect(&data, &OpenData::reopened, this, &Conversation::repeat);
    connect(&data, &OpenData::datasetChanged, this, [this] { m_warmed = false; });
    // An answer from the data that is on its way out would only mislead.
    connect(&data, &OpenData::busyChanged, this, [this] {
        if (m_data.busy())
            cancel();
    });
    findModel();
}

void Conversation::ask(const QString& question)
{
    Request request{.text = question};
    if (const Turn* turn = current()) {
        request.previous = stillValid(turn->answer.plan, turn->answer.dataset);
        request.previousSql = turn->answer.sql;
        constexpr qsizetype mostEarlier = 100;
        const QStringList& earlier = turn->request.earlierQuestions;
        request.earlierQuestions = earlier.last(std::min(earlier.size(), mostEarlier));
        if (turn->request.kind == Request::Kind::Question)
            request.earlierQuestions << turn->request.text;
    }
    send(withOptions(std::move(request)), m_turns.size());
}

void Conversation::askAnew(const QString& question)
{
    send(withOptions({.text = question}), m_turns.size());
}

void Conversation::askModel(bool thinkHarder)
{
    Request request = currentAgain();
    request.options.usePlanner = false;
    request.options.thinkHarder = thinkHarder;
    send(request, m_turns.size());
}

void Conversation::runSql(const QString& sql)
{
    send(withOptions({.kind = Request::Kind::Sql, .text = sql}), m_turns.size());
}

void Conversation::teach(const Term& term)
{
    m_data.reopenAfter(
        [path = m_data.dataset()->glossaryPath, term] { return addToGlossary(path, {.terms = {term}}); });
}

void Conversation::repeat()
{
    if (const Turn* turn = current()) {
        Request request = currentAgain();
        request.options.usePlanner = turn->request.options.usePlanner;
        send(request, m_current);
    }
}

void Conversation::changeChart(const Answer& charted)
{
    if (!current() || current()->answer.table != charted.table)
        return;
    m_turns[m_current].answer.chart = charted.chart;
    m_turns[m_current].answer.chartSpec = charted.chartSpec;
    emit amended();
}

void Conversation::returnTo(int turn)
{
    if (turn >= 0 && m_turns[turn].isOutline) {
        restore(turn);
        return;
    }
    m_job.abandon();
    m_current = turn;
    emit busyChanged();
    emit currentChanged();
}

void Conversation::startAfresh()
{
    auto earlier = std::make_shared<QList<Turn>>(std::exchange(m_turns, {}));
    m_id = newConversationId();
    m_rewording.abandon();
    returnTo(-1);
    releaseElsewhere(std::move(earlier));
    emit begun();
}

void Conversation::resume(const QString& id)
{
    startAfresh();
    m_job.start([&workspace = m_workspace, id](const Job::Run&) { return conversationTurns(workspace, id); },
                [this, id](const Result<std::vector<TraceSummary>>& stored) {
                    if (!stored)
                        emit failed(stored.error().message);
                    else
                        std::ranges::transform(*stored, std::back_inserter(m_turns), outlineOf);
                    m_id = id;
                    returnTo(static_cast<int>(m_turns.size()) - 1);
                });
    emit busyChanged();
    emit asked();
}

void Conversation::warmUp()
{
    if (!m_data.dataset() || std::exchange(m_warmed, true))
        return;
    const auto warm = [dataset = m_data.dataset(), options = m_options](const Job::Run& run) {
        warmModel(*dataset, options, run.stop);
        return Done();
    };
    m_warming.start(warm, [](Done) {});
}

void Conversation::setOptions(const AskOptions& options)
{
    m_options = options;
    emit optionsChanged();
}

void Conversation::findModel()
{
    const auto find = [choice = m_options.model](const Job::Run&) {
        const Result<ModelChain> models = modelsFor(choice, ModelJob::Sql);
        return models && !models->empty() ? std::optional(models->front()->traits()) : std::nullopt;
    };
    m_findingModel.start(find, [this](const std::optional<ModelTraits>& model) {
        m_model = model;
        m_warmed = false;
        emit optionsChanged();
    });
}

PlanHandle Conversation::stillValid(const PlanHandle& plan, const DatasetHandle& madeFor) const
{
    const DatasetHandle& open = m_data.dataset();
    const bool readAlike = madeFor && madeFor->opened.fingerprint == open->opened.fingerprint
                           && madeFor->catalog->glossary.joins == open->catalog->glossary.joins
                           && madeFor->views.named == open->views.named;
    return readAlike ? plan : nullptr;
}

Request Conversation::currentAgain() const
{
    Request request = current()->request;
    request.previous = stillValid(request.previous, request.dataset);
    return withOptions(std::move(request));
}

Request Conversation::withOptions(Request request) const
{
    request.dataset = m_data.dataset();
    request.options = m_options;
    // The window may stay open past midnight.
    request.options.today = QDate::currentDate();
    // The page finds them once the answer is on show.
    request.options.suggest = false;
    return request;
}

void Conversation::send(const Request& request, int place)
{
    if (!m_data.dataset() || m_data.busy())
        return;
    m_rewording.abandon();
    const auto work = [this, request, id = m_id](const Job::Run& run) {
        const SpanListener listener = [&](const Span& span) {
            run.report([this, span] { emit spanned(span); });
        };
        return keptTurn(request, m_workspace.ask(request, {Channel::Studio, id}, listener, run.stop));
    };
    m_job.start(work, [this, place](const Turn& turn) {
        const bool wanted = !m_job.stopped();
        receive(turn, place);
        if (wanted && turn.answer.table)
            reword(place);
    });
    emit busyChanged();
    if (place == m_turns.size())
        emit asked();
}

void Conversation::restore(int place)
{
    const auto work = [this, outline = m_turns[place].answer,
                       now = withOptions({})](const Job::Run& run) -> Result<Turn> {
        const Result<RestoredTurn> restored =
            restoreTurn(m_workspace, outline.trace.id, now.dataset, now.options, run.stop);
        if (!restored)
            return restored.error();
        const bool hadChart = restored->answer.table && outline.chart != ChartChoice();
        const Result<Answer> charted = hadChart ? withChart(restored->answer, outline.chart) : Error();
        return keptTurn(restored->request, charted ? *charted : restored->answer);
    };
    m_job.start(work, [this, place](const Result<Turn>& turn) {
        if (turn) {
            receive(*turn, place);
            return;
        }
        returnTo(m_current);
        emit failed(turn.error().message);
    });
    emit busyChanged();
}

void Conversation::reword(int place)
{
    const auto work = [this, turn = m_turns[place]](const Job::Run& run) {
        Answer answer = querent::reworded(turn.answer, turn.request.options, run.stop);
        // What was sent to a model belongs in the trace even if its words were not used.
        const bool called = answer.trace.spans.size() > turn.answer.trace.spans.size();
        if (const Status kept = called ? amendTrace(m_workspace, answer) : Done(); !kept)
            run.report([this, kept] { emit failed(kept.error().message); });
        return answer;
    };
    m_rewording.start(work, [this, place](const Answer& answer) {
        Answer& shown = m_turns[place].answer;
        shown.headline = answer.headline;
        shown.takeaways = answer.takeaways;
        shown.proseByModel = answer.proseByModel;
        shown.trace = answer.trace;
        if (answer.proseByModel && place == m_current)
            emit amended();
    });
}

void Conversation::receive(const Turn& turn, int place)
{
    if (m_job.stopped()) {
        emit busyChanged();
        emit cancelled();
        return;
    }
    m_data.adopt(turn.answer.dataset);
    if (place == m_turns.size())
        m_turns << turn;
    else
        m_turns[place] = turn;
    lighten(m_turns, place, m_data.dataset());
    returnTo(place);
}

} // namespace querent
