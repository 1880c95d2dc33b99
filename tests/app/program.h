#pragma once

#include "tests/support/test.h"

#include <QJsonDocument>
#include <QProcess>

#include <map>

namespace querent::test {

struct Finished {
    /// -1 for a crash or a hang.
    int status = -1;
    QByteArray output;
    QByteArray errors;

    /// The last line of output.
    QJsonDocument json() const;
};

/// The real program, with no display, in a folder that holds sales.csv and sales.sqlite.
class Program {
public:
    Program();

    Finished run(const QStringList& arguments, const QByteArray& input = {}) const;
    void start(QProcess& process, const QStringList& arguments,
               const std::map<QString, QString>& variables = {}) const;
    static Finished finish(QProcess& process);

    /// Every file in the folder, by name.
    QMap<QString, QByteArray> files() const;

    Scratch scratch;
};

} // namespace querent::test

#define VERIFY_HOLDS(text, part) QVERIFY2((text).contains(part), qPrintable(text))
