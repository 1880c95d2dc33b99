#include "app/cli/commands.h"

#include "app/cli/interrupt.h"
#include "app/cli/terminal.h"
#include "app/service/answer_json.h"
#include "engine/answer/format.h"
#include "engine/core/tr.h"
#include "widgets/studio.h"
#include "widgets/translation.h"

#include <QApplication>
#include <QElapsedTimer>
#include <QLoggingCategory>

#include <array>

namespace querent::cli {
namespace {

/// Opening that is over sooner than this needs no progress line.
constexpr qint64 quietMilliseconds = 300;

bool hasDisplay()
{
#if defined(Q_OS_UNIX) && !defined(Q_OS_DARWIN)
    return !qEnvironmentVariableIsEmpty("DISPLAY") || !qEnvironmentVariableIsEmpty("WAYLAND_DISPLAY")
           || !qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM");
#else
    return true;
#endif
}

/// Qt is not given the real arguments, because it would take a question such as "-style" for its own.
template <typename Application>
std::unique_ptr<QCoreApplication> start()
{
    static int count = 1;
    static std::array<char, 8> name{"querent"};
    static std::array<char*, 2> arguments{name.data(), nullptr};
    QCoreApplication::setApplicationVersion(QUERENT_VERSION);
    auto application = std::make_unique<Application>(count, arguments.data());
    installTranslation();
    return application;
}

std::unique_ptr<QCoreApplication> startWithoutDisplay()
{
    // A desktop's theme would reach for the display.
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qunsetenv("QT_QPA_PLATFORMTHEME");
    // Qt would warn of what only a desktop has, such as XDG_RUNTIME_DIR.
    QLoggingCategory::setFilterRules("default.warning=false");
    auto application = start<QApplication>();
    QLoggingCategory::setFilterRules({});
    return application;
}

/// Qt has no call that tries a display: where it cannot open one it aborts, and advises reinstalling.
std::unique_ptr<QCoreApplication> startOnDisplay()
{
    static QStringList warnings;
    qInstallMessageHandler([](QtMsgType type, const QMessageLogContext&, const QString& message) {
        if (type == QtFatalMsg) {
            installTranslation();
            std::_Exit(refuse({Tr::tr("The window cannot be opened: %1. Set DISPLAY to a desktop that is "
                                      "running, or use a command that needs none; see querent --help.")
                                   .arg(warnings.value(0, message).trimmed())}));
        }
        warnings << message;
    });
    auto application = start<QApplication>();
    qInstallMessageHandler(nullptr);
    return application;
}

Command studioCommand()
{
    return {.usage = "[SOURCE...]",
            .help = Tr::tr("Open the studio"),
            .options = withAnswerOptions(),
            .perform = showSampleAnswer,
            .needsSource = false};
}

std::vector<Command> allCommands()
{
    return {
        studioCommand(),   askCommand(),        sqlCommand(),      schemaCommand(), correctCommand(),
        glossaryCommand(), evalCommand(),       expandCommand(),   boardCommand(),  modelCommand(),
        historyCommand(),  tracesCommand(),     feedbackCommand(), verifyCommand(), verifiedCommand(),
        forgetCommand(),   collectorsCommand(), privacyCommand(),  serveCommand(),  mcpCommand(),
    };
}

} // namespace

int perform(const QStringList& arguments)
{
    const auto call = parseCall(arguments, allCommands());
    if (!call)
        return refuse(call.error());
    watchForInterrupts();
    if (call->command.name.isEmpty() && hasDisplay()) {
        const auto application = startOnDisplay();
        const Interruptible work;
        runStudio(call->sources, call->options, work.token());
        return work.token().stop_requested() ? exitInterrupted : Succeeded;
    }
    const bool draws = call->command.draws || !call->chartFile.isEmpty();
    const auto application = draws ? startWithoutDisplay() : start<QCoreApplication>();
    const ExitStatus status = call->command.perform(*call);
    return std::ferror(stdout) ? refuse({Tr::tr("Standard output could not be written.")}) : status;
}

ExitStatus refuse(const Error& error)
{
    print("querent: " + harmlessLines(error.message) + '\n', stderr);
    return WrongCall;
}

ExitStatus conclude(const Status& status, const QString& done)
{
    if (!status)
        return refuse(status.error());
    print(harmlessLines(done) + '\n');
    return Succeeded;
}

ExitStatus conclude(const Result<int>& count, const QString& done)
{
    return count ? conclude(Done(), done.arg(formatCount(*count))) : refuse(count.error());
}

DatasetHandle openSources(const Call& call)
{
    QElapsedTimer clock;
    clock.start();
    const auto showOnOneLine = [&](const QString& text) {
        if (clock.hasExpired(quietMilliseconds) && isTerminal(stderr))
            print("\r\033[K" + harmless(text), stderr);
    };
    const Progress progress = [&](const QString& step, double fraction) {
        showOnOneLine(Tr::tr("%1 %2%").arg(step, QString::number(qRound(fraction * 100))));
    };
    const Interruptible work;
    const auto dataset = openDataset(call.sources, progress, work.token());
    showOnOneLine({});
    if (dataset)
        return *dataset;
    refuse(dataset.error());
    if (call.json)
        printBytes(service::answerJson({.message = dataset.error().message}, false) + '\n');
    return nullptr;
}

} // namespace querent::cli
