#include "app/cli/commands.h"
#include "app/cli/interrupt.h"
#include "app/cli/terminal.h"
#include "app/http/api.h"
#include "app/http/server.h"
#include "app/mcp/session.h"
#include "engine/core/tr.h"

#include <QEventLoop>
#include <QRandomGenerator>
#include <QThread>

#include <array>

#ifdef __GLIBC__
#include <malloc.h>
#endif

namespace querent::cli {
namespace {

constexpr int usualPort = 8737;

/// Charts are laid out on the application's thread, so that one stays free for them.
void runBesideEventLoop(const std::function<void()>& work)
{
    QEventLoop loop;
    const std::unique_ptr<QThread> worker(QThread::create(work));
    QObject::connect(worker.get(), &QThread::finished, &loop, &QEventLoop::quit);
    worker->start();
    loop.exec();
    worker->wait();
}

/// Questions are still answered without it, each with a notice.
void openWorkspace(Workspace& workspace)
{
    if (const Status opened = workspace.open(); !opened)
        refuse(opened.error());
}

/// By default glibc spreads many threads over eight heaps a core, each of which grows to its own peak.
void tuneHeapForManyThreads()
{
#ifdef __GLIBC__
    mallopt(M_ARENA_MAX, QThread::idealThreadCount());
#endif
}

QByteArray newToken()
{
    std::array<quint32, 6> random{};
    QRandomGenerator::system()->fillRange(random.data(), random.size());
    return QByteArray(reinterpret_cast<const char*>(random.data()), sizeof random).toHex();
}

ExitStatus serveHttp(const Call& call)
{
    const Result<qint64> wantedPort = call.number("port", 0, 65535, usualPort);
    if (!wantedPort)
        return refuse(wantedPort.error());
    tuneHeapForManyThreads();
    const DatasetHandle dataset = call.sources.isEmpty() ? nullptr : openSources(call);
    if (!dataset && !call.sources.isEmpty())
        return WrongCall;
    const QByteArray givenToken = qgetenv("QUERENT_TOKEN").trimmed();
    const QByteArray token = givenToken.isEmpty() ? newToken() : givenToken;

    Workspace workspace;
    openWorkspace(workspace);
    http::Api api(workspace, dataset, call.options);
    http::Server server(api.routes(), token);
    const Result<int> port = server.bind(static_cast<int>(*wantedPort));
    if (!port)
        return refuse(port.error());

    const Interruptible work;
    takeTerminationAsInterrupt();
    // Scripts read these lines, so they are not translated.
    printBytes("Listening on http://127.0.0.1:" + QByteArray::number(*port) + '\n'
               + (givenToken.isEmpty() ? QByteArray("Token: " + token + '\n') : QByteArray()));
    runBesideEventLoop([&] { server.serve(work.token()); });
    return Succeeded;
}

ExitStatus serveMcp(const Call& call)
{
    const DatasetHandle dataset = openSources(call);
    if (!dataset)
        return WrongCall;
    Workspace workspace;
    openWorkspace(workspace);
    service::ServedSource source(workspace, Channel::Mcp, dataset, call.options);
    runBesideEventLoop([&] {
        mcp::Session session(source, [](const QByteArray& line) { printBytes(line); });
        while (const std::optional<QByteArray> line = readLine(mcp::Session::mostLineBytes + 1)) {
            if (!line->trimmed().isEmpty())
                session.receive(*line);
        }
    });
    return Succeeded;
}

} // namespace

Command serveCommand()
{
    return {
        .name = "serve",
        .usage = "[SOURCE...] [--port N]",
        .help = Tr::tr("Answer other programs over HTTP, on this computer"),
        .options = withAnswerOptions(
            {{{"port"}, "N", Tr::tr("Listen on this port; 0 for any free one (default %1)").arg(usualPort)}}),
        .perform = serveHttp,
        .needsSource = false,
        .draws = true};
}

Command mcpCommand()
{
    return {.name = "mcp",
            .usage = "SOURCE...",
            .help = Tr::tr("Be an MCP server on standard input and output; its client sees the rows"),
            .options = withAnswerOptions(),
            .perform = serveMcp,
            .draws = true};
}

} // namespace querent::cli
