#pragma once

#include <QDir>

namespace querent::test {

/// One of a process's files under /proc; empty once the process has ended.
inline QByteArray processFile(qint64 pid, const QString& name)
{
    QFile file(QString("/proc/%1/%2").arg(pid).arg(name));
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

/// False for a zombie too.
inline bool isRunning(qint64 pid)
{
    return !processFile(pid, "cmdline").isEmpty();
}

/// The running llama.cpp server that this process started, or 0.
inline int modelServerOf(qint64 parent)
{
    for (const QString& entry : QDir("/proc").entryList({"[0-9]*"}, QDir::Dirs)) {
        const QByteArray status = processFile(entry.toInt(), "status");
        if (status.startsWith("Name:\tllama-server")
            && status.contains(QString("PPid:\t%1\n").arg(parent).toUtf8()) && isRunning(entry.toInt()))
            return entry.toInt();
    }
    return 0;
}

} // namespace querent::test
