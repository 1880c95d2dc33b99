#include "app/cli/help.h"

#include "app/cli/terminal.h"
#include "engine/core/tr.h"

namespace querent::cli {
namespace {

constexpr int usageWidth = 40;
constexpr int optionWidth = 28;

QString helpLine(const QString& left, const QString& help, int width)
{
    return "  " + (left.simplified() + "  ").leftJustified(width) + help + '\n';
}

QString usageLine(const Command& command)
{
    return helpLine("querent " + command.name + ' ' + command.usage, command.help, usageWidth);
}

QString optionLines(const std::vector<Option>& options)
{
    QString text;
    for (const Option& option : options) {
        const QString shortName =
            option.names.size() > 1 ? QString('-' + option.names.first() + ", ") : QString();
        text += helpLine(shortName + "--" + option.names.last() + ' ' + option.valueName, option.help,
                         optionWidth);
    }
    return text;
}

} // namespace

QString helpText(const std::vector<Command>& commands)
{
    QString text = Tr::tr("Querent answers plain-English questions about your data.\n\nUsage:\n");
    for (const Command& command : commands)
        text += usageLine(command);
    text += Tr::tr("\nA SOURCE is a data file, a SQLite database, a folder, or a postgresql://, mysql:// or "
                   "trino:// URL.\nFiles named together can be joined.\n\nOptions:\n");
    text += optionLines(commands.front().options)
            + optionLines({{{"h", "help"}, "", Tr::tr("Show this help; after a command, its own options")},
                           {{"version"}, "", Tr::tr("Show the version")}});
    return text
           + Tr::tr("\nExit status: 0 answered; 1 not answered; 2 a wrong call, or a file that cannot be "
                    "read or written.\n");
}

QString helpText(const Command& command)
{
    return Tr::tr("Usage:\n%1\nOptions:\n%2").arg(usageLine(command), optionLines(command.options));
}

Command printing(const QString& text)
{
    return {.name = "help", .perform = [text](const Call&) {
                print(text);
                return Succeeded;
            }};
}

} // namespace querent::cli
