#include "tests/app/program.h"

#include <QJsonArray>
#include <QRegularExpression>

using namespace querent::test;

class SourceCommandsTest : public QObject {
    Q_OBJECT

private slots:
    void schemaShowsRolesJoinsAndReceipts()
    {
        const Program program;
        const QString shop = projectPath("samples/shop");
        const QByteArray text = program.run({"schema", shop}).output;
        for (const char* part : {"measure", "orders.customer_id", "22 rows read"})
            VERIFY_HOLDS(text, part);
        const QJsonDocument schema = program.run({"schema", "sales.csv", "--json"}).json();
        QCOMPARE(schema["tables"][0]["columns"][2]["role"], "measure");
        QCOMPARE(schema["tables"][0]["receipt"]["rows_read"], 4);
    }

    void aCorrectionIsRememberedUntilForgotten()
    {
        const Program program;
        program.scratch.write("days.csv", "day,n\n01/02/2024,1\n03/04/2024,2\n");
        const auto firstDay = [&] {
            return program.run({"sql", "days.csv", "--json", "-q", "select min(day) d from days"}).json();
        };
        for (const auto& [order, day] :
             {std::pair("day-first", "2024-02-01"), std::pair("month-first", "2024-01-02")}) {
            QCOMPARE(program.run({"correct", "days.csv", "--column", "Day", "--date-order", order}).status,
                     0);
            const QJsonDocument answer = firstDay();
            QCOMPARE(answer["rows"][0]["d"], day);
            QVERIFY(answer["notices"].toArray().isEmpty());
        }
        QCOMPARE(program.run({"correct", "days.csv", "--forget"}).status, 0);
        QVERIFY(!firstDay()["notices"].toArray().isEmpty());
    }

    void aColumnCanBeRenamedAndRetyped()
    {
        const Program program;
        QCOMPARE(
            program.run({"correct", "sales.csv", "--column", "year", "--rename", "season", "--type", "text"})
                .status,
            0);
        const QJsonValue column =
            program.run({"schema", "sales.csv", "--json"}).json()["tables"][0]["columns"][1];
        QCOMPARE(column["name"], "season");
        QCOMPARE(column["type"], "text");
    }

    void theGlossaryLearnsWordsAndDictionaries()
    {
        const Program program;
        program.scratch.write("words.csv", "table,column,description\nsales,amount,Net of tax\n");
        QCOMPARE(
            program
                .run({"glossary", "sales.csv", "--define", "zorkage = amount", "--dictionary", "words.csv"})
                .status,
            0);
        VERIFY_HOLDS(program.run({"glossary", "sales.csv"}).output, "Net of tax");
        VERIFY_HOLDS(program.run({"ask", "sales.csv", "-q", "total zorkage"}).output, "42");
    }

    void aMeaningThatIsNotUnderstoodIsReported()
    {
        const Finished done = Program().run({"glossary", "sales.csv", "--define", "zorkage = lovely jubbly"});
        QCOMPARE(done.status, 1);
        VERIFY_HOLDS(done.errors, "“zorkage” was not understood");
    }

    void theManualCoversEveryOptionInTheHelp()
    {
        QFile page(projectPath("docs/command-line.md"));
        QVERIFY(page.open(QIODevice::ReadOnly));
        const QString manual = page.readAll();
        const QString overview = Program().run({"--help"}).output;
        QString help = overview;
        for (const auto& command : QRegularExpression("  querent ([a-z]+)").globalMatch(overview))
            help += Program().run({command.captured(1), "--help"}).output;
        VERIFY_HOLDS(help, "--date-order");
        for (const auto& match : QRegularExpression("--[a-z-]+|querent [a-z]+").globalMatch(help))
            QVERIFY2(manual.contains(match.captured()), qPrintable(match.captured()));
    }
};

QUERENT_TEST(SourceCommandsTest)
#include "source_commands_test.moc"
