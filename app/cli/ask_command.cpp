#include "app/cli/answer_text.h"
#include "app/cli/command_workspace.h"
#include "app/cli/commands.h"
#include "app/cli/interrupt.h"
#include "app/cli/terminal.h"
#include "app/service/answer_json.h"
#include "charts/chart_image.h"
#include "engine/core/tr.h"
#include "engine/export/answer_document.h"
#include "engine/export/export.h"
#include "engine/workspace/conversations.h"

#include <QFile>
#include <QFileInfo>

#include <thread>

namespace querent::cli {
namespace {

class Conversation {
public:
    Conversation(const Call& call, Workspace& workspace, Request request)
        : m_call(call), m_workspace(workspace), m_request(std::move(request))
    {
        m_request.kind = call.command.name == "sql" ? Request::Kind::Sql : Request::Kind::Question;
    }

    ExitStatus reply(const QString& text)
    {
        m_request.text = text;
        const Answer answer = askUntilInterrupted();
        const bool answered = answer.status == Answer::Status::Answered;
        const Status saved = answered ? saveFilesUntilInterrupted(answer) : Done{};
        if (m_call.json)
            printBytes(service::answerJson(answer, m_call.trace) + '\n');
        else
            print((std::exchange(m_hasSpoken, true) ? "\n" : "") + answerText(answer, m_call.trace),
                  answered ? stdout : stderr);
        remember(answer);
        if (!answered)
            return NotAnswered;
        return saved ? Succeeded : refuse(saved.error());
    }

    ExitStatus replyToEachLine()
    {
        QFile input;
        input.open(stdin, QIODevice::ReadOnly | QIODevice::Unbuffered);
        std::optional<ExitStatus> status;
        while (m_isLive || !m_wasCancelled) {
            if (m_isLive)
                print(m_hasSpoken ? "\n? " : "? ", stderr);
            const QByteArray line = input.readLine();
            if (line.isEmpty())
                break;
            if (const QString question = QString::fromUtf8(line).trimmed(); !question.isEmpty())
                status = reply(question);
        }
        if (!status && m_isLive)
            return NotAnswered;
        return status ? *status : reply({});
    }

private:
    Answer askUntilInterrupted()
    {
        const Interruptible work;
        Answer answer = m_workspace.ask(m_request, m_asker, {}, work.token());
        if (m_call.has("reword") && answer.table) {
            answer = reworded(std::move(answer), m_request.options, work.token());
            // A store that cannot be written is in the answer's notices already.
            std::ignore = amendTrace(m_workspace, answer);
        }
        m_wasCancelled = work.token().stop_requested();
        return answer;
    }

    Status saveChart(const Answer& answer, const std::stop_token& stop) const
    {
        if (m_call.chartFile.isEmpty())
            return Done{};
        const Status safe = checkNotASource(m_call.chartFile, *answer.dataset);
        return safe ? saveChartImage(pictureOf(answer), m_call.chartFile, stop) : safe;
    }

    Status saveFilesUntilInterrupted(const Answer& answer)
    {
        const Interruptible work;
        Status saved = saveFiles(answer, work.token());
        m_wasCancelled |= work.token().stop_requested();
        return saved;
    }

    Status saveFiles(const Answer& answer, const std::stop_token& stop) const
    {
        Status charted = saveChart(answer, stop);
        if (!charted || !m_call.has("export"))
            return charted;
        const Result<std::size_t> rows = exportRows(answer, m_call.exportFile, {stop});
        return rows ? Status(Done()) : rows.error();
    }

    void remember(const Answer& answer)
    {
        const bool answered = answer.status == Answer::Status::Answered;
        m_request.dataset = answer.dataset;
        // A script's next line was written as if this one had been answered, so it must not edit an older
        // plan.
        m_request.previous = answered || m_isLive ? answer.plan : nullptr;
        if (answered || !m_isLive)
            m_request.previousSql = answered ? answer.sql : QString();
        m_request.earlierQuestions << answer.question;
    }

    const Call& m_call;
    Workspace& m_workspace;
    Request m_request;
    Asker m_asker{Channel::CommandLine, m_call.value("conversation").isEmpty()
                                            ? newConversationId()
                                            : m_call.value("conversation")};
    bool m_isLive = isTerminal(stdin);
    bool m_hasSpoken = false;
    bool m_wasCancelled = false;
};

ExitStatus answerQueries(const Call& call)
{
    if (const auto format = exportFormatOf(call.exportFile); call.has("export") && !format)
        return refuse(format.error());
    CommandWorkspace workspace;
    // Side by side with the sources, so that it takes no time. A failure is told with the answer.
    const std::jthread opening([&] { std::ignore = workspace.open(); });
    const DatasetHandle dataset = openSources(call);
    if (!dataset)
        return WrongCall;
    Result<Request> request = Request{.dataset = dataset, .options = call.options};
    if (call.has("conversation"))
        request = nextRequest(workspace, call.value("conversation"), dataset, call.options);
    if (!request)
        return refuse(request.error());
    Conversation conversation(call, workspace, std::move(*request));
    return call.query ? conversation.reply(*call.query) : conversation.replyToEachLine();
}

std::vector<Option> queryOptions()
{
    return withAnswerOptions(
        {{{"q", "query"}, "TEXT", Tr::tr("The question or the SQL")},
         jsonOption(),
         {{"conversation"}, "ID", Tr::tr("Go on with this conversation, or start one of this name")},
         {{"reword"}, "", Tr::tr("Let the model reword the headline and the takeaways")},
         {{"trace"}, "", Tr::tr("Add each step's input, output and time")},
         {{"export"}, "FILE", Tr::tr("Save every row as .csv, .xlsx, .parquet, .json or .md")},
         {{"chart"}, "FILE", Tr::tr("Save the chart as .png, .svg or .pdf")}});
}

} // namespace

Command askCommand()
{
    return {"ask", "SOURCE... [-q QUESTION]", Tr::tr("Answer a question, or one a line from standard input"),
            queryOptions(), answerQueries};
}

Command sqlCommand()
{
    return {"sql", "SOURCE... -q SQL", Tr::tr("Run one reading statement"), queryOptions(),
            [](const Call& call) {
                return call.query ? answerQueries(call) : refuse({Tr::tr("Give the SQL with -q.")});
            }};
}

ExitStatus showSampleAnswer(Call call)
{
    const bool onShop = call.sources.isEmpty();
    if (onShop) {
        const auto shop = shopSample();
        if (!shop)
            return refuse(shop.error());
        call.sources = *shop;
    }
    const DatasetHandle dataset = openSources(call);
    if (!dataset)
        return WrongCall;
    const QString question =
        onShop ? "top 5 products by revenue" : dataset->planner.suggest().value(0, "what is in this data?");
    print(Tr::tr("There is no display for the studio, so here is a sample answer.\n\n? %1\n\n")
              .arg(harmless(question)));
    CommandWorkspace workspace;
    const ExitStatus status =
        Conversation(call, workspace, {.dataset = dataset, .options = call.options}).reply(question);
    const QString source = onShop ? QFileInfo(call.sources.first()).path() : call.sources.join("\" \"");
    print(Tr::tr("\nTo go on:\n"
                 "  querent ask \"%1\"\n"
                 "  querent ask your-file.csv -q \"your question\" --chart answer.png\n"
                 "  querent --help\n"
                 "In a checkout, write ./run for querent.\n")
              .arg(harmless(source)));
    return status;
}

} // namespace querent::cli
