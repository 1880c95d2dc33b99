#include "engine/eval/evaluate.h"

#include "engine/core/tr.h"
#include "engine/eval/grade.h"
#include "engine/eval/judge.h"
#include "engine/workspace/conversations.h"

#include <QElapsedTimer>
#include <QThreadPool>
#include <QUuid>

#include <map>
#include <mutex>

namespace querent::eval {
namespace {

/// Sets variables of the environment for as long as it lives.
class Surroundings {
public:
    explicit Surroundings(const QMap<QString, QString>& variables)
    {
        for (const auto& [name, value] : variables.asKeyValueRange()) {
            m_before[name.toUtf8()] = qgetenv(qUtf8Printable(name));
            qputenv(qUtf8Printable(name), value.toUtf8());
        }
    }

    ~Surroundings()
    {
        for (const auto& [name, value] : m_before)
            value.isNull() ? qunsetenv(name) : qputenv(name, value);
    }

    Q_DISABLE_COPY_MOVE(Surroundings)

private:
    std::map<QByteArray, QByteArray> m_before;
};

/// Cases that share their data, which is opened once for them and closed before the next is.
std::vector<std::vector<const Case*>> batchesOf(const std::vector<Case>& cases)
{
    std::map<std::tuple<QStringList, QStringList, QStringList>, std::vector<const Case*>> bySetting;
    for (const Case& one : cases)
        bySetting[{one.sources, one.environment.keys(), one.environment.values()}].push_back(&one);
    std::vector<std::vector<const Case*>> batches;
    batches.reserve(bySetting.size());
    for (auto& [setting, batch] : bySetting)
        batches.push_back(std::move(batch));
    return batches;
}

/// As many as a model is shown. Where that is the whole schema, recall would be no test.
int tablesToRetrieve(const RunOptions& options)
{
    return options.asking.promptTables > 0 ? options.asking.promptTables : AskOptions().promptTables;
}

class Examiner {
public:
    Examiner(Workspace& workspace, const RunOptions& options, const Model* judge, std::stop_token stop)
        : m_workspace(workspace), m_options(options), m_judge(judge), m_stop(std::move(stop))
    {
    }

    CaseResult examine(const Case& golden, const Result<DatasetHandle>& dataset) const
    {
        const auto timeout = m_options.asking.limits.timeout;
        const Result<Gold> gold =
            dataset ? runGold(golden, *(*dataset)->opened.source, timeout, m_stop) : dataset.error();
        if (!gold)
            return brokenCase(golden, gold.error());
        const Answer answer = converse(golden, *dataset);
        CaseResult result = grade(golden, *gold, answer, tablesToRetrieve(m_options));
        if (m_judge && result.isAnswerable && result.isQuestion && answer.table && !answer.sql.isEmpty())
            judgeCase(result, {*m_judge, golden, timeout, m_stop}, *gold, answer);
        return result;
    }

private:
    Answer converse(const Case& golden, const DatasetHandle& dataset) const
    {
        const Asker asker{Channel::Evaluation, golden.context.isEmpty() ? QString() : newConversationId()};
        Request request{.dataset = dataset, .options = m_options.asking};
        request.options.suggest = false;
        request.options.limits.maxRows = golden.maxRows.value_or(mostComparedRows);
        if (golden.today.isValid())
            request.options.today = golden.today;
        for (const QString& earlier : golden.context) {
            request.text = earlier;
            const Answer answer = m_workspace.ask(request, asker, {}, m_stop);
            request.dataset = answer.dataset;
            request.previous = answer.plan;
            if (answer.table)
                request.previousSql = answer.sql;
            request.earlierQuestions << earlier;
        }
        request.kind = golden.kind;
        request.text = golden.text;
        return m_workspace.ask(request, asker, {}, m_stop);
    }

    Workspace& m_workspace;
    const RunOptions& m_options;
    const Model* m_judge;
    std::stop_token m_stop;
};

} // namespace

Result<Run> evaluate(Workspace& workspace, const GoldenSet& set, const RunOptions& options,
                     const CaseProgress& progress, const std::stop_token& stop)
{
    const std::vector<Case> cases = selectCases(set.cases, options.tags, options.most);
    if (cases.empty())
        return Error{Tr::tr("No case has the tags %1.").arg(options.tags.join(", "))};
    const auto model = firstModelOf(options.asking.model);
    const auto judge = model ? firstModelOf(options.judge) : model;
    if (!judge)
        return judge.error();

    Run run{.id = QUuid::createUuid().toString(QUuid::Id128),
            .startedAt = QDateTime::currentDateTimeUtc(),
            .casesPath = set.path,
            .casesInSet = static_cast<int>(set.cases.size()),
            .model = *model ? (*model)->traits().name : QString(),
            .usedPlanner = options.asking.usePlanner,
            .judge = *judge ? (*judge)->traits().name : QString(),
            .tablesRetrieved = tablesToRetrieve(options),
            .gates = options.gates};
    QElapsedTimer clock;
    clock.start();
    const Examiner examiner(workspace, options, judge->get(), stop);
    std::mutex finishing;
    const auto examine = [&](const Case& golden, const Result<DatasetHandle>& dataset) {
        if (stop.stop_requested())
            return;
        CaseResult result = examiner.examine(golden, dataset);
        const std::scoped_lock lock(finishing);
        // A case that was cut short says nothing about the product.
        if (stop.stop_requested())
            return;
        run.results.push_back(std::move(result));
        if (progress)
            progress(static_cast<int>(run.results.size()), static_cast<int>(cases.size()));
    };

    QThreadPool pool;
    if (options.jobs > 0)
        pool.setMaxThreadCount(options.jobs);
    for (const auto& batch : batchesOf(cases)) {
        if (stop.stop_requested())
            break;
        const Surroundings surroundings(batch.front()->environment);
        const Result<DatasetHandle> dataset = openDataset(batch.front()->sources, {}, stop);
        for (const Case* golden : batch)
            pool.start([&, golden] { examine(*golden, dataset); });
        pool.waitForDone();
    }
    std::ranges::sort(run.results, {}, &CaseResult::line);
    run.stopped = run.results.size() < cases.size();
    run.seconds = clock.elapsed() / 1000.0;
    return run;
}

} // namespace querent::eval
