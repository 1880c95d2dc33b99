#include "engine/writer/sql_writer.h"

#include "engine/core/tr.h"
#include "engine/writer/model_call.h"
#include "engine/writer/prompt_file.h"
#include "engine/writer/schema_tools.h"
#include "engine/writer/sql_text.h"

#include <QElapsedTimer>
#include <QJsonDocument>

#include <future>

namespace querent::writer {
namespace {

constexpr int mostToolRounds = 5;
constexpr std::size_t mostToolCallsInRound = 8;
constexpr qsizetype longestToolResult = 6'000;
constexpr std::size_t mostDoubtsTold = 4;
constexpr int mostLocalReplyTokens = 512;
constexpr double votingTemperature = 0.8;

QString compact(const QJsonObject& json)
{
    return QString::fromUtf8(QJsonDocument(json).toJson(QJsonDocument::Compact));
}

} // namespace

SqlWriter::SqlWriter(Grounds grounds, Privacy privacy, ModelChain models, Assignment assignment,
                     std::stop_token stop)
    : m_grounds(grounds), m_privacy(std::move(privacy)), m_models(std::move(models)),
      m_assignment(std::move(assignment)), m_stop(std::move(stop)),
      m_grounding(groundingOf(m_grounds, m_assignment, m_stop))
{
}

PrivacyFilter SqlWriter::filter() const
{
    return filterFor(*m_models[m_current], m_privacy);
}

/// Each model starts afresh, since what was said to one may not be fit for the next.
void SqlWriter::open()
{
    const ModelTraits traits = model();
    const PrivacyFilter own = filter();
    const PromptWriter prompt{m_grounds, m_assignment, m_grounding, traits, own, m_standIns};
    m_chat = {prompt.rules(m_stop), prompt.question()};
    m_asksForSynonyms = false;
    m_toolRoundsLeft = prompt.offersTools() ? mostToolRounds : 0;
}

Result<SqlReply> SqlWriter::write(Calls& calls)
{
    open();
    return converse(calls);
}

Result<SqlReply> SqlWriter::repair(const Fault& fault, Calls& calls)
{
    QString text = fault.outcome == Attempt::Outcome::Empty
                       ? promptFile("empty_result.txt")
                       : promptFile("repair_sql.txt").arg(filter().names(faultText(fault)));
    // A small model would vouch for any stand-in, so its word is not taken.
    m_asksForSynonyms =
        !model().local && planner::contains(fault.doubts, Doubt::Kind::NotInData, &Doubt::kind);
    if (m_asksForSynonyms)
        text += ' ' + promptFile("name_synonyms.txt");
    m_chat.push_back({ChatMessage::Role::User, text});
    return converse(calls);
}

QString SqlWriter::faultText(const Fault& fault) const
{
    if (fault.outcome == Attempt::Outcome::Failed)
        return "It failed as it ran: " + filter().failure(fault.error);
    if (fault.outcome == Attempt::Outcome::Doubted) {
        QStringList texts;
        for (const Doubt& doubt : fault.doubts)
            texts << (filter().sharesValues() ? doubt.fullText() : doubt.text);
        texts.removeDuplicates();
        return texts.mid(0, mostDoubtsTold).join(' ');
    }
    // The guard quotes the statement, so it is asked about the model's own text and not the mended one.
    const sql::Verdict verdict = m_grounds.source.check(readSqlReply(m_chat.back().text)->sql, m_stop);
    return verdict.kind == sql::Verdict::Kind::Allowed ? "It uses a column that is not among those given."
                                                       : verdict.reason;
}

Result<SqlReply> SqlWriter::converse(Calls& calls)
{
    QStringList failures;
    while (true) {
        const Result<SqlReply> reply = restored(finalMessage(calls));
        if (reply) {
            m_written << reply->sql;
            if (m_asksForSynonyms)
                m_synonyms.insert(reply->synonyms);
            return reply;
        }
        failures << reply.error().message;
        if (reply.error().kind == Error::Kind::Cancelled || m_current + 1 == m_models.size())
            return Error{failures.join(' '), reply.error().kind};
        ++m_current;
        open();
    }
}

ModelRequest SqlWriter::requestFor(const Chat& chat) const
{
    ModelRequest request{.chat = chat,
                         .replySchema = sqlReplySchema(m_grounding.hard),
                         .timeout = m_assignment.limits.timeout};
    if (m_asksForSynonyms)
        request.replySchema.clear();
    if (model().local)
        request.mostTokens = mostLocalReplyTokens;
    return request;
}

Result<QString> SqlWriter::finalMessage(Calls& calls)
{
    while (true) {
        ModelRequest request = requestFor(m_chat);
        if (m_toolRoundsLeft > 0)
            request.tools = schemaToolSpecs();
        const auto [reply, record] = callModel(*m_models[m_current], request, filter(), m_stop);
        calls.model.push_back(record);
        if (reply.failure)
            return reply.failure->error();
        m_chat.push_back(reply.message);
        if (reply.message.toolCalls.empty())
            return reply.message.text;
        if (m_toolRoundsLeft-- <= 0)
            return Error{Tr::tr("The model went on calling tools, and wrote no SQL.")};
        answerToolCalls(reply.message, calls);
        if (m_toolRoundsLeft == 0)
            m_chat.push_back({ChatMessage::Role::User, promptFile("last_step.txt")});
    }
}

void SqlWriter::answerToolCalls(const ChatMessage& message, Calls& calls)
{
    const SchemaTools tools(m_grounds, filter(), {.maxRows = 20, .timeout = m_assignment.limits.timeout},
                            m_stop, &m_standIns);
    for (std::size_t at = 0; at < message.toolCalls.size(); ++at) {
        const ToolCall& call = message.toolCalls[at];
        QElapsedTimer clock;
        clock.start();
        const auto result = at < mostToolCallsInRound ? callSchemaTool(tools, call.name, call.arguments)
                                                      : Error{Tr::tr("Too many tools were called at once.")};
        const QString text = compact(result ? *result : QJsonObject{{"error", result.error().message}})
                                 .left(longestToolResult);
        m_chat.push_back(ChatMessage::toolResult(call, text));
        calls.tools.push_back({call.name, compact(call.arguments), text, !result, filter().sharesValues(),
                               std::chrono::microseconds(clock.nsecsElapsed() / 1000)});
    }
}

Result<SqlReply> SqlWriter::restored(const Result<QString>& message) const
{
    Result<SqlReply> reply = message ? readSqlReply(*message) : message.error();
    if (reply)
        reply->sql = m_standIns.restore(reply->sql, m_grounds.catalog.dialect);
    return reply;
}

std::vector<SqlReply> SqlWriter::alternatives(int count, Calls& calls) const
{
    // They start from all that the tools have found out. A local model does one at a time.
    ModelRequest request = requestFor({m_chat.begin(), m_chat.end() - 1});
    request.temperature = votingTemperature;
    std::vector<std::future<RecordedReply>> pending;
    for (request.seed = 1; request.seed <= count; ++request.seed)
        pending.push_back(
            std::async(model().local ? std::launch::deferred : std::launch::async, [this, request] {
                return callModel(*m_models[m_current], request, filter(), m_stop);
            }));
    std::vector<SqlReply> replies;
    for (std::future<RecordedReply>& each : pending) {
        const auto [reply, record] = each.get();
        calls.model.push_back(record);
        if (const auto read = restored(reply.message.text); read && !reply.failure)
            replies.push_back(*read);
    }
    return replies;
}

Review SqlWriter::review(const QString& sql) const
{
    QStringList context = m_assignment.earlierQuestions + QStringList{m_assignment.previousSql};
    for (const Term& term : m_grounding.definitions)
        context << term.phrase << term.meaning;
    for (const VerifiedAnswer& example : m_grounding.examples)
        context << example.question << example.sql;
    QStringList notices;
    const std::vector<SqlToken> words = sqlWords(sql, m_grounds.catalog.dialect);
    for (const Mention& mention : m_grounding.mentions.all) {
        const QString name = m_synonyms.value(mention.words).section('.', -1).remove('"');
        if (!mention.marked
            && std::ranges::any_of(words, [&](const SqlToken& word) { return word.names(name); })
            && isKnownName(m_grounds.catalog, name)) {
            context << mention.words;
            notices << Tr::tr("The model took “%1” to mean %2.").arg(mention.words, name);
        }
    }
    Review review = Reviewer(m_grounds, filter(), m_grounding.mentions, context.join('\n'), m_stop)
                        .review(sql, m_written.first(m_written.size() - 1));
    review.notices << notices;
    return review;
}

bool SqlWriter::isStuck() const
{
    return model().local && m_written.count(m_written.last()) > 1;
}

void warmUp(const Grounds& grounds, const Privacy& privacy, const Model& model, int mostTables,
            const std::stop_token& stop)
{
    const ModelTraits traits = model.traits();
    if (!traits.local)
        return;
    const Assignment none;
    const Grounding grounding{
        .tables = grounds.search.tables({}, mostTables > 0 ? mostTables : grounds.catalog.tables.size())};
    const PrivacyFilter filter = filterFor(model, privacy);
    StandIns standIns;
    model.warmUp({PromptWriter{grounds, none, grounding, traits, filter, standIns}.rules(stop)}, stop);
}

} // namespace querent::writer
