#include "tests/engine/planner/expectation.h"
#include "tests/engine/planner/outfitter.h"

using namespace querent;

/// A word that the data lacks, and that may pick out some rows or name another figure, is never guessed away.
class GuessesTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheWord_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("word");
        QTest::newRow("some of the people") << "average salary of engineers"
                                            << "engineers";
        QTest::newRow("some of the people, counted") << "how many nurses are in Sales"
                                                     << "nurses";
        QTest::newRow("someone else's figure") << "average spouse age"
                                               << "spouse";
        QTest::newRow("a part of the figure") << "average salary deduction"
                                              << "deduction";
        QTest::newRow("a state that some rows have") << "how many staff were mentored"
                                                     << "mentored";
        QTest::newRow("rows of another kind, with nothing said of them") << "complaints by department"
                                                                         << "complaints";
        QTest::newRow("a size that looks like a sex") << "average salary for men"
                                                      << "men";
    }

    void takesAKnownNounForRowsThatItDescribes()
    {
        const test::Scratch scratch;
        const auto dataset =
            openDataset({scratch.write("x1.csv", "nationality,wage\nPeru,10\nPeru,30\nChile,50\n")});
        QVERIFY(dataset);
        QCOMPARE(
            test::shortfall(test::askPlanner(*dataset, "average wage of players in Peru"), "VALUES (20)"),
            QString());
        QCOMPARE(
            test::shortfall(test::askPlanner(*dataset, "average wage of goalkeepers"), "unknown goalkeepers"),
            QString());
    }

    void namesTheWord()
    {
        QFETCH(const QString, question);
        QFETCH(const QString, word);
        const test::Scratch scratch;
        const auto dataset = openDataset({scratch.write(
            "staff.csv", "name,department,age,salary,shirt_size\nAnn,Sales,30,100,M\nBo,Sales,40,200,L\n"
                         "Cy,Stores,50,300,M\nDi,Stores,60,400,S\n")});
        QVERIFY(dataset);
        const Answer answer = test::askPlanner(*dataset, question);
        QVERIFY(!answer.table);
        QCOMPARE(test::shortfall(answer, "unknown " + word), QString());
    }
};

QUERENT_TEST(GuessesTest)
#include "guesses_test.moc"
