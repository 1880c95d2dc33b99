#include "engine/workspace/workspace.h"

#include "engine/core/tr.h"
#include "engine/workspace/export/forwarder.h"
#include "engine/workspace/store/secrets.h"
#include "engine/workspace/store/trace_rows.h"
#include "engine/workspace/verified/stored_answers.h"

#include <QCryptographicHash>

namespace querent {
namespace {

constexpr qsizetype mostEarlierQuestions = 20;
constexpr qint64 microsecondsBetweenSweeps = 60'000'000;

Circumstances circumstancesOf(const Request& request, const Answer& answer)
{
    const auto digest = [](const QByteArray& bytes) {
        return QString(QCryptographicHash::hash(bytes, QCryptographicHash::Sha1).toHex().left(12));
    };
    return {.sourceState = digest(answer.dataset->opened.fingerprint),
            .glossaryVersion = digest(answer.dataset->glossaryText.toUtf8()),
            .model = answer.model.isEmpty() ? request.options.model : answer.model,
            .programVersion = QUERENT_VERSION,
            .dialect = answer.dataset->catalog->dialect,
            .today = request.options.today,
            .usedPlanner = request.options.usePlanner};
}

StoredTrace traceOf(const Request& request, Asker asker, const Answer& answer, const KnownSource& source)
{
    if (asker.name.isEmpty())
        asker.name = store::userName();
    const qsizetype earlier = std::min(request.earlierQuestions.size(), mostEarlierQuestions);
    StoredTrace trace{.asker = std::move(asker),
                      .earlierQuestions = request.earlierQuestions.last(earlier),
                      .hadPlan = request.previous != nullptr,
                      .previousSql = request.previousSql,
                      .circumstances = circumstancesOf(request, answer),
                      .explanation = answer.explanation,
                      .takeaways = answer.takeaways,
                      .notices = answer.notices,
                      .result = answer.table ? previewOf(*answer.table) : ResultPreview(),
                      .steps = answer.trace};
    trace.id = answer.trace.id;
    trace.askedAt = QDateTime::currentDateTimeUtc().addMSecs(-answer.elapsed.count() / 1000);
    trace.sourceKey = source.key;
    trace.sourceTitle = source.title;
    trace.question = answer.question;
    trace.sql = answer.sql;
    trace.outcome = answer.table ? answer.headline : answer.message;
    trace.status = answer.status;
    trace.writer = answer.writer;
    trace.elapsed = answer.elapsed;
    return trace;
}

} // namespace

Workspace::Workspace(Forwarding forwarding)
    : m_database(std::make_unique<store::Database>()),
      m_forwarder(forwarding == Forwarding::InBackground ? std::make_unique<Forwarder>(*this) : nullptr)
{
}

Workspace::~Workspace() = default;

Answer Workspace::ask(Request request, const Asker& asker, const SpanListener& listener,
                      const std::stop_token& stop)
{
    // The graph takes a question apart, after which a secret in it could no longer be recognised.
    if (request.kind == Request::Kind::Question)
        request.text = store::withoutSecrets(request.text);
    const auto verified = std::make_shared<verified::StoredAnswers>(*m_database, stop);
    request.verified = asker.channel == Channel::Evaluation ? nullptr : verified;
    Answer answer = querent::ask(request, listener, stop);
    if (!verified->outgrown().isEmpty()) {
        answer.notices << Tr::tr("The verified answer to this question is out of date, and was not used. %1")
                              .arg(verified->outgrown());
    }
    if (const Status recorded = answer.dataset ? record(request, asker, answer) : Done(); !recorded)
        answer.notices << Tr::tr("This answer is not in your history. %1").arg(recorded.error().message);
    return answer;
}

Status Workspace::open()
{
    Result<bool> more = true;
    while (more && *more)
        more = m_database->write<bool>(store::expireTraces);
    if (!more)
        return more.error();
    m_sweptAt = store::stampNow();
    // This leaves a connection ready for reading too.
    return m_database->read([](store::Connection&) { return Done(); });
}

void Workspace::wakeForwarder()
{
    m_hasQueued = true;
    if (m_forwarder)
        m_forwarder->wake();
}

Status Workspace::record(const Request& request, const Asker& asker, const Answer& answer)
{
    const KnownSource source = store::describeSource(answer.dataset->paths);
    const StoredTrace trace = traceOf(request, asker, answer, source);
    const QByteArray packed = store::packedTrace(trace);
    const Result<bool> queued = m_database->write<bool>([&](store::Connection& db) {
        if (store::stampNow() - m_sweptAt > microsecondsBetweenSweeps && !expireTraces(db))
            m_sweptAt = store::stampNow();
        putSource(db, source);
        const qint64 place = insertTrace(db, trace, packed);
        // An evaluation's traces leave with their scores.
        return asker.channel != Channel::Evaluation && queueTrace(db, place);
    });
    if (!queued)
        return queued.error();
    if (*queued)
        wakeForwarder();
    return Done();
}

} // namespace querent
