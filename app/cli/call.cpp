#include "app/cli/call.h"

#include "app/cli/help.h"
#include "charts/chart_image.h"
#include "engine/core/tr.h"
#include "engine/models/model_chain.h"

#include <QCommandLineParser>

#include <algorithm>

namespace querent::cli {
namespace {

constexpr qint64 mostRows = 1'000'000'000;
constexpr double mostSeconds = 1'000'000;

Status readAnswerOptions(Call& call)
{
    QueryLimits& limits = call.options.limits;
    const auto rows = call.number("max-rows", 1, mostRows, static_cast<qint64>(limits.maxRows));
    if (!rows)
        return rows.error();
    limits.maxRows = *rows;
    if (call.has("timeout")) {
        const double seconds = call.value("timeout").toDouble();
        if (const bool inRange = seconds >= 0.001 && seconds <= mostSeconds; !inRange)
            return call.badValue("timeout", Tr::tr("a number of seconds above 0"));
        limits.timeout = std::chrono::milliseconds(qRound64(seconds * 1000));
    }
    if (call.has("model")) {
        call.options.model = call.value("model");
        if (const auto model = modelsFor(call.options.model, ModelJob::Sql); !model)
            return model.error();
    }
    const auto tables = call.number("tables", 0, mostRows, call.options.promptTables);
    if (!tables)
        return tables.error();
    call.options.promptTables = int(*tables);
    call.options.thinkHarder = call.has("think-harder");
    call.options.usePlanner = !call.has("no-planner");
    call.options.suggest = !call.json;
    return Done{};
}

Status readSharedOptions(Call& call)
{
    call.json = call.has("json");
    call.trace = call.has("trace");
    if (call.has("query"))
        call.query = call.value("query");
    call.exportFile = call.value("export");
    call.chartFile = call.value("chart");
    // Qt has lost the bytes of such a name, and would write under another.
    if ((call.exportFile + call.chartFile).contains(QChar::ReplacementCharacter))
        return Error{Tr::tr("The name of the file to write is not UTF-8. Choose another.")};
    if (const auto format = imageFormatOf(call.chartFile); call.has("chart") && !format)
        return format.error();
    return readAnswerOptions(call);
}

bool takes(const Command& command, const QString& option)
{
    return std::ranges::any_of(command.options,
                               [&](const Option& own) { return own.names.last() == option; });
}

/// Every command's options are known to the parser, since they may come before the command's name.
std::vector<Option> addOptions(QCommandLineParser& parser, const std::vector<Command>& commands)
{
    std::vector<Option> added;
    for (const Command& command : commands) {
        for (const Option& option : command.options) {
            if (std::ranges::count(added, option.names, &Option::names) == 0)
                added.push_back(option);
        }
    }
    for (const Option& option : added)
        parser.addOption({option.names, option.help, option.valueName});
    parser.addOptions({QCommandLineOption(QStringList{"h", "help"}), QCommandLineOption("version")});
    return added;
}

} // namespace

QString Call::value(const QString& option) const
{
    const QStringList all = values(option);
    return all.value(all.size() - 1);
}

Result<qint64> Call::number(const QString& option, qint64 least, qint64 most, qint64 fallback) const
{
    if (!has(option))
        return fallback;
    bool isNumber = false;
    const qint64 read = value(option).toLongLong(&isNumber);
    if (!isNumber || read < least || read > most)
        return badValue(option, Tr::tr("a whole number from %1 to %2").arg(least).arg(most));
    return read;
}

Error Call::badValue(const QString& option, const QString& wanted) const
{
    return {Tr::tr("--%1 needs %2, not “%3”.").arg(option, wanted, value(option))};
}

Option jsonOption()
{
    return {{"json"}, "", Tr::tr("Print JSON, one line an answer")};
}

std::vector<Option> withAnswerOptions(std::vector<Option> own)
{
    const QueryLimits usual;
    own.insert(
        own.end(),
        {{{"max-rows"}, "N", Tr::tr("Return at most N rows (default %1)").arg(usual.maxRows)},
         {{"timeout"},
          "SECONDS",
          Tr::tr("Stop a query or a model call after this long (default %1)")
              .arg(usual.timeout.count() / 1000)},
         {{"model"}, "NAME", Tr::tr("none, local, local:FILE or PROVIDER:ID; commas give fallbacks")},
         {{"think-harder"}, "", Tr::tr("Have the model write several queries, and take a vote")},
         {{"tables"},
          "K",
          Tr::tr("Show the model at most K tables; 0 for all (default %1)").arg(AskOptions().promptTables)},
         {{"no-planner"}, "", Tr::tr("Leave every question to the model")}});
    return own;
}

Result<Call> parseCall(const QStringList& arguments, const std::vector<Command>& commands)
{
    QCommandLineParser parser;
    const std::vector<Option> options = addOptions(parser, commands);
    if (!parser.parse(arguments))
        return Error{Tr::tr("%1 See querent --help.").arg(parser.errorText())};

    Call call{.command = commands.front(), .sources = parser.positionalArguments()};
    const auto named =
        std::ranges::find(commands.begin() + 1, commands.end(), call.sources.value(0), &Command::name);
    if (named != commands.end()) {
        call.command = *named;
        call.sources.removeFirst();
    }
    if (parser.isSet("help"))
        return Call{.command = printing(named == commands.end() ? helpText(commands) : helpText(*named))};
    if (parser.isSet("version"))
        return Call{.command = printing("querent " QUERENT_VERSION "\n")};
    if (call.command.needsSource && call.sources.isEmpty())
        return Error{Tr::tr("Name a source: querent %1 %2").arg(call.command.name, call.command.usage)};

    for (const Option& option : options) {
        const QString& name = option.names.last();
        if (!parser.isSet(name))
            continue;
        if (!takes(call.command, name)) {
            return Error{Tr::tr("--%1 does not go with “%2”. See querent --help.")
                             .arg(name, QString("querent " + call.command.name).trimmed())};
        }
        call.given[name] = option.valueName.isEmpty() ? QStringList() : parser.values(name);
    }
    const Status read = readSharedOptions(call);
    return read ? Result<Call>(call) : read.error();
}

} // namespace querent::cli
