#include "app/cli/answer_output.h"
#include "app/cli/commands.h"
#include "app/cli/interrupt.h"
#include "app/cli/terminal.h"
#include "charts/chart_image.h"
#include "engine/answer/chart_data.h"
#include "engine/core/tr.h"

#include <QFile>
#include <QFileInfo>

namespace querent::cli {
namespace {

class Conversation {
public:
    Conversation(const Call& call, DatasetHandle dataset)
        : m_call(call),
          m_request{.kind = call.command.name == "sql" ? Request::Kind::Sql : Request::Kind::Question,
                    .dataset = std::move(dataset),
                    .options = call.options}
    {
    }

    ExitStatus reply(const QString& text)
    {
        m_request.text = text;
        const Answer answer = askUntilInterrupted();
        const bool answered = answer.status == Answer::Status::Answered;
        const Status saved = answered ? saveChart(answer) : Done{};
        if (m_call.json)
            printBytes(answerJson(answer, m_call.trace) + '\n');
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
        Answer answer = ask(m_request, {}, work.token());
        m_wasCancelled = work.token().stop_requested();
        return answer;
    }

    Status saveChart(const Answer& answer) const
    {
        if (m_call.chartFile.isEmpty())
            return Done{};
        return saveChartImage(answer.chart.type == ChartType::Table
                                  ? buildTableSpec({*answer.table, answer.meaning}, answer.headline)
                                  : answer.chartSpec,
                              m_call.chartFile);
    }

    void remember(const Answer& answer)
    {
        const bool answered = answer.status == Answer::Status::Answered;
        m_request.dataset = answer.dataset;
        // A script's next line was written as if this one had been answered, so it must not edit an older
        // plan.
        m_request.previous = answered || m_isLive ? answer.plan : nullptr;
        m_request.earlierQuestions << answer.question;
    }

    const Call& m_call;
    Request m_request;
    bool m_isLive = isTerminal(stdin);
    bool m_hasSpoken = false;
    bool m_wasCancelled = false;
};

ExitStatus answerQueries(const Call& call)
{
    DatasetHandle dataset = openSources(call);
    if (!dataset)
        return WrongCall;
    Conversation conversation(call, std::move(dataset));
    return call.query ? conversation.reply(*call.query) : conversation.replyToEachLine();
}

std::vector<Option> queryOptions()
{
    return withAnswerOptions({{{"q", "query"}, "TEXT", Tr::tr("The question or the SQL")},
                              jsonOption(),
                              {{"trace"}, "", Tr::tr("Add each step's input, output and time")},
                              {{"chart"}, "FILE", Tr::tr("Save the chart as .png or .svg")}});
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
    const ExitStatus status = Conversation(call, dataset).reply(question);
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
