#include "widgets/session/conversation.h"

#include "widgets/session/open_data.h"

namespace querent {
namespace {

Status addTerm(const QString& path, const Term& term)
{
    const Result<QString> text = readGlossaryText(path);
    if (!text)
        return text.error();
    return saveGlossaryText(path, withEntries(*text, {.terms = {term}}));
}

} // namespace

Conversation::Conversation(OpenData& data, AskOptions options) : m_data(data), m_options(std::move(options))
{
    connect(&data, &OpenData::replaced, this, &Conversation::startAfresh);
    connect(&data, &OpenData::reopened, this, &Conversation::repeat);
    // An answer from the data that is on its way out would only mislead.
    connect(&data, &OpenData::busyChanged, this, [this] {
        if (m_data.busy())
            cancel();
    });
}

void Conversation::ask(const QString& question)
{
    Request request{.text = question};
    if (const Turn* turn = current()) {
        request.previous = stillValid(turn->answer.plan, turn->answer.dataset);
        request.earlierQuestions = turn->request.earlierQuestions;
        if (turn->request.kind == Request::Kind::Question)
            request.earlierQuestions << turn->request.text;
    }
    send(std::move(request), m_turns.size());
}

void Conversation::runSql(const QString& sql)
{
    send({.kind = Request::Kind::Sql, .text = sql}, m_turns.size());
}

void Conversation::teach(const Term& term)
{
    m_data.reopenAfter([path = m_data.dataset()->glossaryPath, term] { return addTerm(path, term); });
}

void Conversation::repeat()
{
    if (const Turn* turn = current()) {
        Request request = turn->request;
        request.previous = stillValid(request.previous, request.dataset);
        send(std::move(request), m_current);
    }
}

void Conversation::returnTo(int turn)
{
    m_job.abandon();
    m_current = turn;
    emit busyChanged();
    emit currentChanged();
}

void Conversation::startAfresh()
{
    auto earlier = std::make_shared<QList<Turn>>(std::exchange(m_turns, {}));
    returnTo(-1);
    releaseElsewhere(std::move(earlier));
}

PlanHandle Conversation::stillValid(const PlanHandle& plan, const DatasetHandle& madeFor) const
{
    const DatasetHandle& open = m_data.dataset();
    const bool readAlike = madeFor && madeFor->opened.fingerprint == open->opened.fingerprint
                           && madeFor->catalog->glossary.joins == open->catalog->glossary.joins;
    return readAlike ? plan : nullptr;
}

void Conversation::send(Request request, int place)
{
    if (!m_data.dataset() || m_data.busy())
        return;
    request.dataset = m_data.dataset();
    request.options = m_options;
    // The window may stay open past midnight.
    request.options.today = QDate::currentDate();
    const auto work = [this, request](const Job::Run& run) {
        const SpanListener listener = [&](const Span& span) {
            run.report([this, span] { emit spanned(span); });
        };
        Turn turn{request, querent::ask(request, listener, run.stop)};
        if (turn.answer.dataset != request.dataset)
            turn.answer.dataset = releasedElsewhere(turn.answer.dataset);
        return turn;
    };
    m_job.start(work, [this, place](const Turn& turn) { receive(turn, place); });
    emit busyChanged();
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
    returnTo(place);
}

} // namespace querent
