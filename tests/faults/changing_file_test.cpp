#include "tests/faults/hampered.h"
#include "tests/faults/talk.h"

#include <QThread>

namespace querent::test {

class ChangingFileTest : public QObject {
    Q_OBJECT

private slots:
    void aConversationOutlivesItsFile_data()
    {
        QTest::addColumn<QString>("name");
        QTest::addColumn<int>("total");
        QTest::newRow("text") << "sales.csv" << 42;
        QTest::newRow("cached text") << "large.csv" << Hampered::largeTotal;
        QTest::newRow("SQLite") << "sales.sqlite" << 42;
    }

    void aConversationOutlivesItsFile()
    {
        QFETCH(const QString, name);
        QFETCH(const int, total);
        const Hampered program;
        program.scratch.write("large.csv", Hampered::largeCsv());
        const QByteArray bytes = program.files()[name];
        Talk talk(program, {name});
        const auto totalNow = [&] { return talk.ask("total amount")["rows"][0]["total_amount"]; };
        QCOMPARE(totalNow(), total);

        QFile::remove(program.scratch.path(name));
        VERIFY_HOLDS(talk.ask("total amount")["message"].toString(), name);
        program.scratch.write(name, "");
        VERIFY_HOLDS(talk.ask("total amount")["message"].toString(), "empty");
        program.scratch.write(name, "region,amount\nNorth,1\nSouth,2\n");
        QCOMPARE(totalNow(), 3);
        program.scratch.write(name, bytes);
        QCOMPARE(totalNow(), total);

        // The program may still be writing its cache there.
        QTRY_VERIFY(QDir(program.scratch.path("home")).removeRecursively());
        QCOMPARE(totalNow(), total);
    }

    /// The cut comes later each time, until it comes after the answer.
    void aFileCutWhileItIsReadGivesAllOrNothing()
    {
        const Hampered program;
        const QByteArray bytes = Hampered::largeCsv();
        for (unsigned long delay = 5;; delay += delay / 4) {
            const QString path = program.scratch.write("large.csv", bytes);
            QProcess process;
            program.start(process, {"ask", "large.csv", "-q", "total amount", "--json"});
            QThread::msleep(delay);
            QVERIFY(QFile::resize(path, 0));
            const Finished done = Program::finish(process);
            QVERIFY2(done.status >= 0, done.errors);
            if (done.status == 0) {
                QCOMPARE(done.json()["rows"][0]["total_amount"], Hampered::largeTotal);
                break;
            }
            VERIFY_HOLDS(done.json()["message"].toString(), "large.csv");
        }
    }
};

QUERENT_TEST(ChangingFileTest)

} // namespace querent::test

#include "changing_file_test.moc"
