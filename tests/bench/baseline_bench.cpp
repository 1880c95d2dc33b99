// Compares Querent with the usual way of using the same model: baseline_bench CASES MODEL [MOST_CASES].
// The baseline is given the whole schema and three rows of each table, even if the model is hosted, and gets
// three repairs of SQL that fails. Cases are taken at even steps; follow-ups and SQL cases are left out.

#include "engine/eval/grade.h"
#include "engine/writer/checks/checks.h"
#include "engine/writer/reply.h"
#include "engine/writer/schema_tools.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QTextStream>

#include <map>

using namespace querent;

namespace {

constexpr int baselineRepairs = 3;
constexpr auto baselineReplySchema =
    R"({"type":"object","properties":{"sql":{"type":"string"}},"required":["sql"],"additionalProperties":false})";

QString baselineRules(const Dataset& dataset)
{
    const Catalog& catalog = *dataset.catalog;
    const PrivacyFilter open({}, Audience::Local);
    StandIns unused;
    const writer::SchemaText schema{catalog, open, unused, false};
    QString text = QString(R"(Write one %1 query that answers the question. Reply with {"sql": "..."}.)")
                       .arg(sql::dialectName(catalog.dialect));
    std::vector<int> tables;
    for (int table = 0; table < std::ssize(catalog.tables); ++table) {
        tables.push_back(table);
        text += "\n\n" + schema.table(table, schema.visibleColumns(table));
        if (const auto rows = SchemaTools(dataset.grounds(), open).sampleRows(catalog.tables[table].name))
            text +=
                "\n-- rows: " + QJsonDocument(rows->json()["rows"].toArray()).toJson(QJsonDocument::Compact);
    }
    return text + "\n\n" + schema.joins(tables);
}

Answer askBaseline(const Request& request, const Model& model)
{
    const Source& source = *request.dataset->opened.source;
    Answer answer{.dataset = request.dataset};
    ModelRequest call{.chat = {{ChatMessage::Role::System, baselineRules(*request.dataset)},
                               {ChatMessage::Role::User, request.text}},
                      .replySchema = baselineReplySchema,
                      .mostTokens = 512,
                      .timeout = request.options.limits.timeout};
    while (answer.modelCalls++ <= baselineRepairs) {
        const ModelReply reply = model.respond(call, {});
        const auto read = reply.failure ? reply.failure->error() : writer::readSqlReply(reply.message.text);
        if (!read)
            return answer;
        answer.sql = read->sql;
        const sql::Verdict verdict = source.check(read->sql);
        auto rows = verdict.kind == sql::Verdict::Kind::Allowed
                        ? source.run(read->sql, request.options.limits, {})
                        : Error{verdict.reason};
        if (rows) {
            answer.status = Answer::Status::Answered;
            answer.table = std::make_shared<const ResultTable>(std::move(*rows));
            return answer;
        }
        call.chat.push_back(reply.message);
        call.chat.push_back(
            {ChatMessage::Role::User, "That query failed: " + rows.error().message + " Correct it."});
    }
    --answer.modelCalls;
    return answer;
}

struct Tally {
    int cases = 0;
    int answerable = 0;
    int right = 0;
    int answered = 0;
    int held = 0;
    int sqlErrors = 0;
    int calls = 0;
    double seconds = 0;

    void add(const eval::CaseResult& result, const Answer& answer, double wait)
    {
        ++cases;
        answerable += result.isAnswerable;
        right += result.outcome == eval::Outcome::Right;
        answered += result.isAnswerable && answer.table;
        held += result.outcome == eval::Outcome::Held;
        sqlErrors += !answer.sql.isEmpty()
                     && (answer.status == Answer::Status::Failed || answer.status == Answer::Status::Blocked);
        calls += answer.modelCalls;
        seconds += wait;
    }

    QString text() const
    {
        const auto percent = [](int part, int whole) {
            return whole == 0 ? QString("-") : QString::number(100.0 * part / whole, 'f', 1) + '%';
        };
        return QString("%1 cases, %2 misses, right %3, precision %4, held %5, SQL errors %6, %7 calls and %8 "
                       "s a question")
            .arg(cases)
            .arg(cases - right - held)
            .arg(percent(right, answerable), percent(right, answered), percent(held, cases - answerable),
                 percent(sqlErrors, cases))
            .arg(double(calls) / cases, 0, 'f', 2)
            .arg(seconds / cases, 0, 'f', 2);
    }
};

/// Some public sets write text in double quotes, which the guard takes for a name.
Result<eval::Gold> goldOf(eval::Case golden, const Dataset& dataset, const AskOptions& options)
{
    const Source& source = *dataset.opened.source;
    for (QString& sql : golden.gold) {
        if (source.check(sql).kind == sql::Verdict::Kind::Invalid)
            sql = writer::withKnownNames(sql, *dataset.catalog);
    }
    return eval::runGold(golden, source, options.limits.timeout, {});
}

void runArm(const QString& name, const std::vector<eval::Case>& cases, const AskOptions& options,
            const std::function<Answer(const Request&)>& answerTo)
{
    std::map<QString, Tally> tallies;
    DatasetHandle dataset;
    for (const eval::Case& golden : cases) {
        const auto opened =
            dataset && dataset->paths == golden.sources ? dataset : openDataset(golden.sources);
        const auto gold = opened ? goldOf(golden, **opened, options) : opened.error();
        if (!gold) {
            QTextStream(stderr) << golden.id << " is left out: " << gold.error().message << '\n';
            continue;
        }
        dataset = *opened;
        QElapsedTimer clock;
        clock.start();
        const Answer answer = answerTo({.text = golden.text, .dataset = dataset, .options = options});
        const double wait = double(clock.elapsed()) / 1000;
        const eval::CaseResult result = eval::grade(golden, *gold, answer, options.promptTables);
        for (const QString& group : QStringList{"all"} + golden.tags)
            tallies[group].add(result, answer, wait);
    }
    for (const auto& [group, tally] : tallies)
        QTextStream(stdout) << name << ", " << group << ": " << tally.text() << '\n';
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    auto set = eval::readGoldenSet(arguments.value(1));
    const auto model = set ? modelNamed(arguments.value(2, "none")) : set.error();
    if (!model || !*model) {
        QTextStream(stderr) << (model ? QString() : model.error().message + '\n')
                            << "Usage: baseline_bench CASES MODEL [MOST_CASES]\n";
        return 2;
    }
    std::erase_if(set->cases, [](const eval::Case& golden) {
        return golden.kind != Request::Kind::Question || !golden.context.isEmpty();
    });
    std::vector<eval::Case> cases =
        eval::selectCases(set->cases, {}, arguments.value(3, "200").toULongLong());
    // Each arm meets a source's questions together, so each gains alike from a model's prompt cache.
    std::ranges::stable_sort(cases, {}, [](const eval::Case& golden) { return golden.sources.join('\n'); });
    (*model)->warmUp({{ChatMessage::Role::System, "Loading is not part of any question's wait."}}, {});

    AskOptions options{
        .limits = {.maxRows = eval::mostComparedRows}, .model = arguments[2], .suggest = false};
    const auto askQuerent = [](const Request& request) { return ask(request); };
    runArm("baseline", cases, options, [&](const Request& request) { return askBaseline(request, **model); });
    runArm("as shipped", cases, options, askQuerent);
    options.usePlanner = false;
    runArm("no planner", cases, options, askQuerent);
    return 0;
}
