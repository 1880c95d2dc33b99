#include "tests/support/test.h"

#include <QApplication>
#include <QSqlDatabase>
#include <QSqlError>
#include <QSqlQuery>

#include <map>
#include <memory>

namespace querent::test {
namespace {

std::map<QString, Factory>& registry()
{
    static std::map<QString, Factory> tests;
    return tests;
}

} // namespace

bool registerTest(const char* file, Factory factory)
{
    return registry().emplace(QFileInfo(file).baseName(), factory).second;
}

QString projectPath(const QString& relative)
{
    return QDir(QUERENT_SOURCE_DIR).filePath(relative);
}

QString programPath()
{
    return QUERENT_PROGRAM;
}

QString Scratch::path(const QString& name) const
{
    return m_folder.filePath(name);
}

QString Scratch::write(const QString& name, const QByteArray& bytes) const
{
    QFile file(path(name));
    QDir().mkpath(QFileInfo(file).path());
    if (!file.open(QIODevice::WriteOnly) || file.write(bytes) != bytes.size())
        qFatal("cannot write %s", qPrintable(name));
    return file.fileName();
}

QString Scratch::sqlite(const QString& name, const QString& script) const
{
    QString file = path(name);
    {
        QSqlDatabase database = QSqlDatabase::addDatabase("QSQLITE", file);
        database.setDatabaseName(file);
        database.open();
        QSqlQuery query(database);
        for (const QString& statement : script.split(";\n")) {
            if (!statement.trimmed().isEmpty() && !query.exec(statement))
                qFatal("%s: %s", qPrintable(statement), qPrintable(query.lastError().text()));
        }
    }
    QSqlDatabase::removeDatabase(file);
    return file;
}

} // namespace querent::test

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("QUERENT_HOME", home.path().toLocal8Bit());
    qputenv("QUERENT_MODELS", home.filePath("models").toLocal8Bit());
    if (qEnvironmentVariableIsEmpty("QT_QPA_PLATFORM"))
        qputenv("QT_QPA_PLATFORM", "offscreen");
    const QApplication application(argc, argv);

    QStringList arguments = QApplication::arguments();
    const QString wanted = arguments.size() > 1 ? arguments.takeAt(1) : QString();
    // Its handler loops for ever on an abort.
    arguments << "-nocrashhandler";
    int ran = 0;
    int failures = 0;
    for (const auto& [name, make] : querent::test::registry()) {
        if (wanted.isEmpty() || wanted == name) {
            failures += QTest::qExec(std::unique_ptr<QObject>(make()).get(), arguments);
            ++ran;
        }
    }
    return ran > 0 && failures == 0 ? 0 : 1;
}
