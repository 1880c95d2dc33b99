#include "tests/app/program.h"

namespace querent::test {

QJsonDocument Finished::json() const
{
    return QJsonDocument::fromJson(output.trimmed().split('\n').last());
}

Program::Program()
{
    scratch.write("sales.csv",
                  "region,year,amount\nNorth,2023,10\nNorth,2024,20\nSouth,2024,5\nWest,2023,7\n");
    scratch.sqlite("sales.sqlite", "create table sales (region text, amount integer);\n"
                                   "insert into sales values ('North', 30), ('South', 5), ('West', 7);\n");
}

void Program::start(QProcess& process, const QStringList& arguments,
                    const std::map<QString, QString>& variables) const
{
    QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
    for (const char* name : {"DISPLAY", "WAYLAND_DISPLAY", "QT_QPA_PLATFORM"})
        environment.remove(name);
    for (const auto& [name, value] : variables)
        environment.insert(name, value);
    process.setProcessEnvironment(environment);
    process.setWorkingDirectory(scratch.path());
    process.start(programPath(), arguments);
}

Finished Program::finish(QProcess& process)
{
    process.closeWriteChannel();
    const bool ended = process.waitForFinished(60'000) && process.exitStatus() == QProcess::NormalExit;
    return {ended ? process.exitCode() : -1, process.readAllStandardOutput(), process.readAllStandardError()};
}

Finished Program::run(const QStringList& arguments, const QByteArray& input) const
{
    QProcess process;
    start(process, arguments);
    process.write(input);
    return finish(process);
}

QMap<QString, QByteArray> Program::files() const
{
    QMap<QString, QByteArray> contents;
    for (const QFileInfo& entry : QDir(scratch.path()).entryInfoList(QDir::Files | QDir::Hidden)) {
        QFile file(entry.filePath());
        file.open(QIODevice::ReadOnly);
        contents.insert(entry.fileName(), file.readAll());
    }
    return contents;
}

} // namespace querent::test
