#pragma once

#include "engine/workspace/feedback.h"
#include "tests/engine/pipeline/sales.h"

#include <QProcess>

namespace querent::test {

/// Points QUERENT_HOME at an empty folder for as long as it lives.
struct EmptyHome {
    EmptyHome() { qputenv("QUERENT_HOME", folder.path().toUtf8()); }
    Q_DISABLE_COPY_MOVE(EmptyHome)
    ~EmptyHome() { qputenv("QUERENT_HOME", earlier); }

    QString storePath() const { return folder.path("data/workspace/workspace.sqlite"); }

    /// Whether any file in it has these bytes.
    bool holds(const QByteArray& bytes) const
    {
        QProcess search;
        // Closing a file that SQLite has open would drop this process's locks on it.
        search.start("grep", {"-rqiaF", "-e", bytes, folder.path()});
        return search.waitForFinished() && search.exitCode() == 0;
    }

    QByteArray earlier = qgetenv("QUERENT_HOME");
    Scratch folder;
};

inline QByteArray bytesOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// A workspace of its own, and some sales to ask about.
struct Desk {
    Answer ask(const QString& question, QDate today = QDate(2024, 5, 10))
    {
        Request request = sales.question(question);
        request.options.today = today;
        return send(request);
    }

    Answer followUp(const Answer& last, const QString& question)
    {
        Request request = sales.question(question);
        request.previous = last.plan;
        request.previousSql = last.sql;
        request.earlierQuestions = loadTrace(workspace, last.trace.id)->earlierQuestions << last.question;
        return send(request);
    }

    Answer send(Request request)
    {
        request.options.suggest = false;
        Answer answer = workspace.ask(request, {Channel::CommandLine, "talk"});
        sales.dataset = answer.dataset;
        return answer;
    }

    Status correct(const Answer& answer, const QString& sql)
    {
        const Status given = giveFeedback(workspace, answer.trace.id, {Rating::Down, {}, sql});
        return given ? verifyAnswer(workspace, answer.trace.id, sales.dataset) : given;
    }

    /// What was asked in the traces that match, the newest first.
    QStringList found(const TraceFilter& filter = {})
    {
        const auto traces = findTraces(workspace, filter);
        if (!traces)
            return {traces.error().message};
        QStringList asked;
        for (const TraceSummary& trace : *traces)
            asked << trace.asked();
        return asked;
    }

    EmptyHome home;
    Sales sales;
    Workspace workspace{Workspace::Forwarding::LeftToCaller};
};

} // namespace querent::test

#define VERIFY_DONE(call)                                                                                    \
    do {                                                                                                     \
        const auto& outcome = (call);                                                                        \
        QVERIFY2(outcome, outcome ? "" : qPrintable(outcome.error().message));                               \
    } while (false)

#define VERIFY_REFUSED(call, words)                                                                          \
    do {                                                                                                     \
        const auto& outcome = (call);                                                                        \
        QVERIFY(!outcome);                                                                                   \
        QVERIFY2(outcome.error().message.contains(words), qPrintable(outcome.error().message));              \
    } while (false)
