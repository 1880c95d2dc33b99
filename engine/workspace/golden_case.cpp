#include "engine/core/save_file.h"
#include "engine/core/tr.h"
#include "engine/sources/server/address.h"
#include "engine/workspace/feedback.h"
#include "engine/workspace/store/trace_rows.h"
#include "engine/workspace/verified/occasion.h"

#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace querent {
namespace {

QJsonObject caseFrom(const StoredTrace& trace, const QString& gold, const QStringList& paths,
                     const QDir& folder)
{
    QJsonArray sources;
    for (const QString& path : paths)
        sources << (isServerUrl(path) ? path : folder.relativeFilePath(path));
    QJsonObject golden{{"id", "trace-" + trace.id.left(12)},
                       {"sources", sources},
                       {"question", trace.question},
                       {"gold", QJsonArray{gold}}};
    if (!trace.earlierQuestions.isEmpty())
        golden["context"] = QJsonArray::fromStringList(trace.earlierQuestions);
    const QDate day = trace.circumstances.today;
    if (verified::freezesADate(trace.earlierQuestions.join('\n') + '\n' + trace.question, gold, day))
        golden["today"] = day.toString(Qt::ISODate);
    return golden;
}

Status putCase(const QJsonObject& golden, const QString& path)
{
    QLockFile lock(path + ".lock");
    if (!lock.tryLock(5000))
        return Error{Tr::tr("Its folder is missing or read-only, or another program is writing it.")};
    QFile file(path);
    if (file.exists() && !file.open(QIODevice::ReadOnly))
        return Error{file.errorString()};
    QByteArray lines;
    for (int number = 1; file.isOpen() && !file.atEnd(); ++number) {
        const QByteArray line = file.readLine().trimmed();
        const QJsonValue id = QJsonDocument::fromJson(line)["id"];
        // This is what keeps a slip of the name from changing a source.
        if (!line.isEmpty() && (id.isUndefined() || !line.contains("\"sources\"")))
            return Error{Tr::tr("Its line %1 is not a golden case.").arg(number)};
        if (id != golden["id"])
            lines += line + '\n';
    }
    return saveFile(path, lines + QJsonDocument(golden).toJson(QJsonDocument::Compact) + '\n');
}

} // namespace

Status addGoldenCase(Workspace& workspace, const QString& traceId, const QString& casesFile)
{
    const Result<StoredTrace> trace = loadTrace(workspace, traceId);
    if (trace && trace->question.isEmpty())
        return Error{Tr::tr("Only the answer to a question can become a golden case.")};
    const Result<QString> gold = trace ? approvedSql(*trace) : trace.error();
    const Result<QStringList> paths = gold ? store::pathsOfTrace(workspace.database(), *trace) : gold.error();
    if (!paths)
        return paths.error();
    const QJsonObject golden = caseFrom(*trace, *gold, *paths, QFileInfo(casesFile).absoluteDir());
    if (const Status put = putCase(golden, casesFile); !put)
        return Error{Tr::tr("The case cannot be added to %1. %2").arg(casesFile, put.error().message)};
    return Done();
}

} // namespace querent
