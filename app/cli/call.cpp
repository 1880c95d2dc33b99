#include "app/cli/call.h"

#include "engine/core/tr.h"
#include "engine/core/type_keys.h"
#include "engine/models/model.h"

#include <QCommandLineParser>
#include <QFileInfo>

#include <algorithm>

namespace querent::cli {
namespace {

constexpr qlonglong mostRows = 1'000'000'000;
constexpr double mostSeconds = 1'000'000;

struct CommandInfo {
    Command command;
    QString name;
    QString usage;
    QString help;
};

struct OptionInfo {
    /// The long name comes last.
    QStringList names;
    QString valueName;
    QString help;
    std::vector<Command> commands;
};

std::vector<CommandInfo> commandInfos()
{
    return {
        {Command::Studio, "", "[SOURCE...]", Tr::tr("Open the studio")},
        {Command::Ask, "ask", "SOURCE... [-q QUESTION]",
         Tr::tr("Answer a question, or one a line from standard input")},
        {Command::Sql, "sql", "SOURCE... -q SQL", Tr::tr("Run one reading statement")},
        {Command::Schema, "schema", "SOURCE...",
         Tr::tr("Show tables, columns, joins and how files were read")},
        {Command::Correct, "correct", "SOURCE... OPTION...", Tr::tr("Correct or confirm how a file is read")},
        {Command::Glossary, "glossary", "SOURCE...", Tr::tr("Show or add to the sources' glossary")},
    };
}

std::vector<OptionInfo> optionInfos()
{
    using enum Command;
    return {
        {{"q", "query"}, "TEXT", Tr::tr("The question or the SQL"), {Ask, Sql}},
        {{"json"}, "", Tr::tr("Print JSON, one line an answer"), {Ask, Sql, Schema}},
        {{"trace"}, "", Tr::tr("Add each step's input, output and time"), {Ask, Sql}},
        {{"chart"}, "FILE", Tr::tr("Save the chart as .png or .svg"), {Ask, Sql}},
        {{"max-rows"},
         "N",
         Tr::tr("Return at most N rows (default %1)").arg(QueryLimits().maxRows),
         {Studio, Ask, Sql}},
        {{"timeout"},
         "SECONDS",
         Tr::tr("Stop a query or a model call after this long (default %1)")
             .arg(QueryLimits().timeout.count() / 1000),
         {Studio, Ask, Sql}},
        {{"model"},
         "NAME",
         Tr::tr("none (default), or openai:ID for what the planner declines"),
         {Studio, Ask, Sql}},
        {{"no-planner"}, "", Tr::tr("Leave every question to the model"), {Studio, Ask, Sql}},
        {{"table"}, "NAME", Tr::tr("The table to correct, where there are several"), {Correct}},
        {{"header-row"}, "N", Tr::tr("The row that holds the column names; 0 for none"), {Correct}},
        {{"column"}, "NAME", Tr::tr("The column to correct"), {Correct}},
        {{"rename"}, "NAME", Tr::tr("Its new name"), {Correct}},
        {{"type"},
         "TYPE",
         Tr::tr("text, integer, decimal, real, boolean, date, time or datetime"),
         {Correct}},
        {{"date-order"}, "ORDER", Tr::tr("day-first or month-first"), {Correct}},
        {{"forget"}, "", Tr::tr("Drop the table's corrections"), {Correct}},
        {{"define"}, "\"WORD = MEANING\"", Tr::tr("Add a term to the glossary; may be repeated"), {Glossary}},
        {{"dictionary"}, "FILE", Tr::tr("Fill the glossary from a data dictionary in CSV"), {Glossary}},
        {{"h", "help"}, "", Tr::tr("Show this help"), {Help}},
        {{"version"}, "", Tr::tr("Show the version"), {Version}},
    };
}

Error badValue(const QCommandLineParser& parser, const QString& option, const QString& wanted)
{
    return {Tr::tr("--%1 needs %2, not “%3”.").arg(option, wanted, parser.value(option))};
}

Status readAskOptions(const QCommandLineParser& parser, Call& call)
{
    if (parser.isSet("max-rows")) {
        const qlonglong rows = parser.value("max-rows").toLongLong();
        if (rows < 1 || rows > mostRows)
            return badValue(parser, "max-rows", Tr::tr("a whole number from 1 to %1").arg(mostRows));
        call.options.limits.maxRows = rows;
    }
    if (parser.isSet("timeout")) {
        const double seconds = parser.value("timeout").toDouble();
        if (const bool inRange = seconds >= 0.001 && seconds <= mostSeconds; !inRange)
            return badValue(parser, "timeout", Tr::tr("a number of seconds above 0"));
        call.options.limits.timeout = std::chrono::milliseconds(qRound64(seconds * 1000));
    }
    if (parser.isSet("model"))
        call.options.model = parser.value("model");
    if (const auto model = modelNamed(call.options.model); !model)
        return model.error();
    call.options.usePlanner = !parser.isSet("no-planner");
    call.options.suggest = !call.json;

    if (parser.isSet("query"))
        call.query = parser.value("query");
    else if (call.command == Command::Sql)
        return Error{Tr::tr("Give the SQL with -q.")};
    call.trace = parser.isSet("trace");
    call.chartFile = parser.value("chart");
    const QString ending = QFileInfo(call.chartFile).suffix().toLower();
    if (parser.isSet("chart") && ending != "png" && ending != "svg")
        return badValue(parser, "chart", Tr::tr("a name that ends in .png or .svg"));
    return Done{};
}

Status readColumnCorrection(const QCommandLineParser& parser, Correction& correction)
{
    correction.column = parser.value("column");
    if (parser.isSet("rename"))
        correction.name = parser.value("rename");
    if (parser.isSet("type")) {
        correction.type = typeFromKey(parser.value("type"));
        if (!correction.type || correction.type == ValueType::Binary)
            return badValue(parser, "type", Tr::tr("one of the types that --help lists"));
    }
    if (parser.isSet("date-order")) {
        const QString order = parser.value("date-order");
        if (order != "day-first" && order != "month-first")
            return badValue(parser, "date-order", Tr::tr("day-first or month-first"));
        correction.dateOrder = order == "day-first" ? DateOrder::DayFirst : DateOrder::MonthFirst;
    }
    if (correction.column.isEmpty() == (correction.name || correction.type || correction.dateOrder))
        return Error{Tr::tr("--column goes with --rename, --type or --date-order.")};
    return Done{};
}

Status readCorrection(const QCommandLineParser& parser, Call& call)
{
    call.table = parser.value("table");
    call.forget = parser.isSet("forget");
    if (parser.isSet("header-row")) {
        bool isNumber = false;
        call.correction.headerRow = parser.value("header-row").toInt(&isNumber);
        if (!isNumber || *call.correction.headerRow < 0)
            return badValue(parser, "header-row", Tr::tr("a row number, or 0"));
    }
    if (const Status column = readColumnCorrection(parser, call.correction); !column)
        return column;
    if (call.forget == (call.correction.headerRow || !call.correction.column.isEmpty()))
        return Error{Tr::tr("Give either a correction (--header-row or --column) or --forget.")};
    return Done{};
}

Status checkOptionsBelong(const QCommandLineParser& parser, const CommandInfo& command)
{
    for (const OptionInfo& option : optionInfos()) {
        if (parser.isSet(option.names.last()) && std::ranges::count(option.commands, command.command) == 0) {
            return Error{Tr::tr("--%1 does not go with “%2”. See querent --help.")
                             .arg(option.names.last(), QString("querent " + command.name).trimmed())};
        }
    }
    return Done{};
}

} // namespace

Result<Call> parseCall(const QStringList& arguments)
{
    QCommandLineParser parser;
    for (const OptionInfo& option : optionInfos())
        parser.addOption({option.names, option.help, option.valueName});
    if (!parser.parse(arguments))
        return Error{Tr::tr("%1 See querent --help.").arg(parser.errorText())};
    if (parser.isSet("help") || parser.isSet("version"))
        return Call{.command = parser.isSet("help") ? Command::Help : Command::Version};

    Call call{.sources = parser.positionalArguments(),
              .json = parser.isSet("json"),
              .definitions = parser.values("define"),
              .dictionary = parser.value("dictionary")};
    const std::vector<CommandInfo> commands = commandInfos();
    const auto named = std::ranges::find(commands, call.sources.value(0), &CommandInfo::name);
    const CommandInfo& command = named == commands.end() ? commands.front() : *named;
    call.command = command.command;
    if (call.command != Command::Studio) {
        call.sources.removeFirst();
        if (call.sources.isEmpty())
            return Error{Tr::tr("Name a source: querent %1 %2").arg(command.name, command.usage)};
    }
    Status read = checkOptionsBelong(parser, command);
    if (read)
        read = call.command == Command::Correct ? readCorrection(parser, call) : readAskOptions(parser, call);
    return read ? Result<Call>(call) : read.error();
}

QString helpText()
{
    const auto line = [](const QString& left, const QString& help, int width) -> QString {
        return "  " + left.simplified().leftJustified(width) + help + '\n';
    };
    QString text = Tr::tr("Querent answers plain-English questions about your data files.\n\nUsage:\n");
    for (const CommandInfo& command : commandInfos())
        text += line("querent " + command.name + ' ' + command.usage, command.help, 38);
    text += Tr::tr("\nA SOURCE is a data file, a SQLite database or a folder. Those named together can be "
                   "joined.\n\nOptions:\n");
    for (const OptionInfo& option : optionInfos()) {
        const QString shortName =
            option.names.size() > 1 ? QString('-' + option.names.first() + ", ") : QString();
        text += line(shortName + "--" + option.names.last() + ' ' + option.valueName, option.help, 28);
    }
    return text
           + Tr::tr("\nExit status: 0 answered; 1 not answered; 2 a wrong call, or a file that cannot be "
                    "read or written.\n");
}

} // namespace querent::cli
