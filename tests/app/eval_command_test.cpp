#include "tests/app/program.h"

#include <QJsonArray>

using namespace querent;

class EvalCommandTest : public QObject {
    Q_OBJECT

    void writeSet(const QByteArray& gold) const
    {
        m_program.scratch.write(
            "set.jsonl", R"({"id": "sum", "sources": ["sales.csv"], "question": "total amount in 2024",)"
                         R"( "gold": [")"
                             + gold + R"( FROM sales WHERE year = 2024"]})");
    }

private slots:
    void shipsOnlyWithTheRightGold()
    {
        writeSet("SELECT SUM(amount)");
        const test::Finished shipped = m_program.run({"eval", "set.jsonl", "--save", "before.json"});
        QCOMPARE(shipped.status, 0);
        VERIFY_HOLDS(shipped.output, "\nShip.");

        writeSet("SELECT MAX(amount)");
        const test::Finished refused = m_program.run({"eval", "set.jsonl", "--save", "junit.xml"});
        QCOMPARE(refused.status, 1);
        VERIFY_HOLDS(refused.output, "Worse: sum");
        VERIFY_HOLDS(m_program.files()["junit.xml"], "<failure");
        VERIFY_HOLDS(m_program.run({"eval", "set.jsonl"}).output, "0 worse");
        VERIFY_HOLDS(m_program.run({"eval", "set.jsonl", "--against", "before.json"}).output, "1 worse");
        QCOMPARE(m_program.run({"eval", "set.jsonl", "--gate", "accuracy=off"}).status, 0);
    }

    void expandsASeedAndRunsAPart()
    {
        writeSet("SELECT SUM(amount)");
        QCOMPARE(m_program.run({"expand", "set.jsonl", "--output", "all.jsonl"}).status, 0);
        const QJsonDocument run =
            m_program.run({"eval", "all.jsonl", "--max", "3", "--jobs", "1", "--json"}).json();
        QCOMPARE(run["cases_in_set"].toInt(), 7);
        QCOMPARE(run["results"].toArray().size(), 3);
        QCOMPARE(run["results"][2]["asked"].toString(), "total amount in 2023");
        QCOMPARE(run["results"][2]["outcome"].toString(), "right");
    }

    void shipsTheShopSample()
    {
        QCOMPARE(m_program.run({"eval", test::projectPath("samples/shop/golden.jsonl")}).status, 0);
    }

    void refusesAWrongCall_data()
    {
        QTest::addColumn<QString>("call");
        QTest::addColumn<QByteArray>("reason");
        const auto row = [](const char* call, const QByteArray& reason) {
            QTest::newRow(call) << call << reason;
        };
        row("eval", "Name one file");
        row("eval gone.jsonl", "cannot be read");
        row("eval sales.csv", "line 1");
        row("eval set.jsonl --max 0", "--max");
        row("eval set.jsonl --gate speed=1", "--gate");
        row("eval set.jsonl --gate recall=101", "--gate");
        row("eval set.jsonl --tag rare", "No case");
        row("eval set.jsonl --against sales.csv", "not the results");
        row("eval set.jsonl --save sales.csv", ".json or .xml");
        row("expand set.jsonl", "--output");
        row("expand set.jsonl --output sales.csv --replace", ".jsonl");
        row("expand set.jsonl --output set.jsonl", "--replace");
    }

    void refusesAWrongCall()
    {
        QFETCH(QString, call);
        QFETCH(QByteArray, reason);
        writeSet("SELECT SUM(amount)");
        const auto before = m_program.files();
        const test::Finished finished = m_program.run(call.split(' '));
        QCOMPARE(finished.status, 2);
        VERIFY_HOLDS(finished.errors, reason);
        QCOMPARE(m_program.files(), before);
    }

private:
    test::Program m_program;
};

QUERENT_TEST(EvalCommandTest)
#include "eval_command_test.moc"
