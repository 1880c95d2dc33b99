#include "app/cli/commands.h"
#include "app/cli/eval_text.h"
#include "app/cli/interrupt.h"
#include "app/cli/terminal.h"
#include "engine/core/save_file.h"
#include "engine/core/tr.h"
#include "engine/eval/evaluate.h"
#include "engine/eval/expand/expand.h"
#include "engine/eval/history.h"
#include "engine/eval/reports.h"
#include "engine/eval/scorecard.h"

#include <QFileInfo>

namespace querent::cli {
namespace {

constexpr qint64 mostCases = 1'000'000'000;
constexpr qint64 mostJobs = 256;

Result<eval::GoldenSet> goldenSetOf(const Call& call)
{
    if (call.sources.size() != 1)
        return Error{
            Tr::tr("Name one file of cases: querent %1 %2").arg(call.command.name, call.command.usage)};
    return eval::readGoldenSet(call.sources.first());
}

Status readGate(const QString& given, eval::Fractions& gates)
{
    const auto metric = fromKey<eval::Metric>(given.section('=', 0, 0));
    const QString level = given.section('=', 1);
    bool isNumber = false;
    const double percent = level.toDouble(&isNumber);
    const bool isPercent = isNumber && percent >= 0 && percent <= 100;
    if (!metric || (level != "off" && !isPercent))
        return Error{Tr::tr("--gate needs validity, accuracy, relevance or recall, then “=” and a percentage "
                            "or “off”, not “%1”.")
                         .arg(given)};
    gates[*metric] = isNumber ? std::optional(percent / 100) : std::nullopt;
    return Done{};
}

Result<eval::RunOptions> readRunOptions(const Call& call)
{
    const auto most = call.number("max", 1, mostCases, mostCases);
    const auto jobs = call.number("jobs", 1, mostJobs, 0);
    if (!most || !jobs)
        return most ? jobs.error() : most.error();
    eval::RunOptions options{.asking = call.options,
                             .judge = call.has("judge") ? call.value("judge") : call.options.model,
                             .tags = call.values("tag"),
                             .most = static_cast<std::size_t>(*most),
                             .jobs = static_cast<int>(*jobs)};
    for (const QString& gate : call.values("gate")) {
        if (const Status read = readGate(gate, options.gates); !read)
            return read.error();
    }
    for (const QString& path : call.values("save")) {
        if (const Status allowed = eval::checkReportPath(path); !allowed)
            return allowed.error();
    }
    return options;
}

/// The run that --against names, or else the last one of this set, if there is one.
Result<std::optional<eval::Run>> earlierRun(const Call& call, Workspace& workspace,
                                            const eval::GoldenSet& set)
{
    if (!call.has("against")) {
        const auto past = eval::pastRuns(workspace, set.path);
        const auto last = past && !past->empty() ? eval::loadRun(workspace, past->front().id) : Error{};
        return last ? std::optional(*last) : std::nullopt;
    }
    QFile file(call.value("against"));
    const auto saved =
        file.open(QIODevice::ReadOnly) ? eval::runFromJson(file.readAll()) : Error{file.errorString()};
    if (!saved)
        return Error{Tr::tr("%1 cannot be read: %2").arg(file.fileName(), saved.error().message)};
    return std::optional(*saved);
}

void showProgress(int finished, int total)
{
    if (isTerminal(stderr))
        print("\r\033[K"
                  + (finished < total ? Tr::tr("Case %1 of %2").arg(finished + 1).arg(total) : QString()),
              stderr);
}

/// A run that cannot be kept or sent still has its verdict.
void record(Workspace& workspace, const eval::GoldenSet& set, const eval::Run& run,
            const std::stop_token& stop)
{
    for (const Status& done : {eval::keepRun(workspace, set, run), eval::publishRun(workspace, run, stop)}) {
        if (!done)
            refuse(done.error());
    }
}

ExitStatus evaluateCases(const Call& call)
{
    const auto options = readRunOptions(call);
    const auto set = options ? goldenSetOf(call) : options.error();
    Workspace workspace(Workspace::Forwarding::LeftToCaller);
    const auto earlier = set ? earlierRun(call, workspace, *set) : set.error();
    const Interruptible work;
    const auto run =
        earlier ? eval::evaluate(workspace, *set, *options, showProgress, work.token()) : earlier.error();
    if (!run)
        return refuse(run.error());

    printBytes(call.json ? eval::runJson(*run) : runText(*run, *earlier).toUtf8());
    if (!run->stopped)
        record(workspace, *set, *run, work.token());
    for (const QString& path : call.values("save")) {
        if (const Status saved = eval::saveReport(*run, path); !saved)
            return refuse(saved.error());
    }
    return eval::scorecardOf(*run).ships() ? Succeeded : NotAnswered;
}

ExitStatus expandCases(const Call& call)
{
    const auto set = goldenSetOf(call);
    if (!set)
        return refuse(set.error());
    const QString path = call.value("output");
    if (!path.endsWith(".jsonl"))
        return refuse({Tr::tr("Name the new golden set with --output, and end its name in .jsonl.")});
    if (QFileInfo::exists(path) && !call.has("replace"))
        return refuse({Tr::tr("%1 exists. Add --replace to write over it.").arg(path)});
    const Interruptible work;
    const auto expansion =
        eval::expandSeeds(*set, QFileInfo(path).absolutePath(), call.options, work.token());
    if (!expansion)
        return refuse(expansion.error());
    if (const Status saved = saveFile(path, expansion->lines); !saved)
        return refuse({Tr::tr("%1 cannot be written: %2").arg(path, saved.error().message)});
    print(harmless(
              Tr::tr("%1 seeds became %2 cases in %3.").arg(expansion->seeds).arg(expansion->cases).arg(path))
          + '\n');
    return Succeeded;
}

/// The answer options but for those named.
std::vector<Option> withAnswerOptionsBut(const QStringList& unused, std::vector<Option> own)
{
    std::vector<Option> options = withAnswerOptions(std::move(own));
    std::erase_if(options, [&](const Option& option) { return unused.contains(option.names.last()); });
    return options;
}

} // namespace

Command evalCommand()
{
    return {.name = "eval",
            .usage = "CASES",
            .help = Tr::tr("Score a golden set; exit 0 to ship and 1 not to"),
            .options = withAnswerOptionsBut(
                {"max-rows"},
                {{{"max"}, "N", Tr::tr("Take only N cases, spread over the set")},
                 {{"tag"}, "TAG", Tr::tr("Take only the cases with this tag")},
                 {{"gate"}, "METRIC=N", Tr::tr("Set a gate, as in accuracy=80 or recall=off")},
                 {{"judge"}, "NAME", Tr::tr("The model that judges relevance (default: that of --model)")},
                 {{"jobs"}, "N", Tr::tr("Cases in hand at once (default: one on each core)")},
                 {{"save"}, "FILE", Tr::tr("Save the results: JSON for .json, JUnit XML for .xml")},
                 {{"against"}, "FILE", Tr::tr("Compare with saved JSON results, not with the last run")},
                 jsonOption()}),
            .perform = evaluateCases,
            .needsSource = false};
}

Command expandCommand()
{
    return {.name = "expand",
            .usage = "SEEDS --output FILE",
            .help = Tr::tr("Give each question of a golden set six variations"),
            .options = withAnswerOptionsBut({"max-rows", "no-planner", "think-harder", "tables"},
                                            {{{"output"}, "FILE", Tr::tr("The golden set to write")},
                                             {{"replace"}, "", Tr::tr("Write over it if it exists")}}),
            .perform = expandCases,
            .needsSource = false};
}

} // namespace querent::cli
