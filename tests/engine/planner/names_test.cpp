#include "tests/engine/planner/expectation.h"
#include "tests/engine/planner/outfitter.h"

using namespace querent;

/// Names and values that the outfitter's books do not have.
class NamesTest : public QObject {
    Q_OBJECT

private slots:
    void reads_data()
    {
        QTest::addColumn<QString>("question");
        QTest::addColumn<double>("figure");
        QTest::newRow("a currency ends the name") << "total cost" << 70.0;
        QTest::newRow("a flag that no dictionary has") << "billable hours" << 5.0;
        QTest::newRow("a status made of common words") << "how many deliveries are on hold" << 1.0;
        QTest::newRow("a qualified quantity") << "units sold" << 7.0;
        QTest::newRow("rows before their quantity") << "average daily transactions" << 1.0;
        QTest::newRow("the table's own total") << "total of deliveries" << 600.0;
        QTest::newRow("a name without its last word") << "total fuel" << 70.0;
        QTest::newRow("a median between two decimals") << "median unit price of billable deliveries" << 6.25;
        QTest::newRow("the table's own date") << "total hours in March 2024" << 3.0;
    }

    void reads()
    {
        QFETCH(const QString, question);
        QFETCH(const double, figure);
        const test::Scratch scratch;
        const QString path = scratch.write(
            "deliveries.csv", "transaction_id,promised_date,delivery_date,status,isBillable,hours,FUEL_COST_"
                              "EUR,unit_price,transaction_qty,total\n"
                              "1,2024-02-27,2024-03-01,on_hold,true,3,10,2.5,2,100\n"
                              "2,2024-03-30,2024-04-02,done,false,4,20,4,2,200\n"
                              "3,2024-04-08,2024-04-09,done,true,2,40,10,3,300\n");
        const Result<DatasetHandle> dataset = openDataset({path});
        QVERIFY(dataset);
        // This tests how the names are read, and not how far the reading is trusted.
        const Answer answer = test::askPlanner(*dataset, question + ", as you read it");
        const QString fault = test::shortfall(answer, QString("VALUES (%1)").arg(figure));
        QVERIFY2(fault.isEmpty(), qUtf8Printable(fault + " | " + test::transcript(answer)));
    }

    void readsAFileThatIsNamedForItsFigure_data()
    {
        QTest::addColumn<QString>("file");
        QTest::addColumn<QByteArray>("cells");
        QTest::addColumn<QString>("question");
        QTest::newRow("with a currency")
            << "web_costs.csv"
            << QByteArray("team,hours,cost_eur\nAsh,1.5,5\nAsh,2.5,7\nElm,3.5,20\nElm,1.5,1\n")
            << "cost by team";
        QTest::newRow("with a count")
            << "sightings.csv"
            << QByteArray("team,bird,count\nAsh,Wren,5\nAsh,Jay,7\nElm,Wren,20\nElm,Jay,1\n")
            << "sightings by team";
    }

    void readsAFileThatIsNamedForItsFigure()
    {
        QFETCH(const QString, file);
        QFETCH(const QByteArray, cells);
        QFETCH(const QString, question);
        const test::Scratch scratch;
        const auto dataset = openDataset({scratch.write(file, cells)});
        QVERIFY(dataset);
        QCOMPARE(test::shortfall(test::askPlanner(*dataset, question), "VALUES ('Ash', 12), ('Elm', 21)"),
                 QString());
    }

    void listsEachPairOfCategoriesOnce()
    {
        const test::Scratch scratch;
        const auto dataset = openDataset({scratch.write(
            "log.csv", "team,city,score\n" + QByteArray("Ash,Oslo,1\nElm,Bern,2\n").repeated(4))});
        QVERIFY(dataset);
        const Answer answer = test::askPlanner(*dataset, "list the teams and their cities");
        QVERIFY(answer.table);
        QCOMPARE(answer.table->rowCount(), 2);
    }

    void keepsTheRowsThatADenialIsAbout()
    {
        const test::Scratch scratch;
        const auto dataset = openDataset(
            {scratch.write("gifts.csv", "donor,date,amount\nAsh,2023-02-01,5\nAsh,2024-02-01,5\nElm,2023-03-"
                                        "01,7\nElm,2023-04-01,7\nOak,2024-05-01,9\nOak,2024-06-01,9\n")});
        QVERIFY(dataset);
        const Answer answer =
            test::askPlanner(*dataset, "which donors gave in 2023 but not in 2024, as you read it");
        QCOMPARE(test::shortfall(answer, "VALUES ('Elm')"), QString());
    }

    void declinesAFollowUpToAnUnplannedQuestion()
    {
        const Planner& planner = test::Outfitter::shared().datasets().front()->planner;
        const LinkedQuestion question =
            planner.linkValues(planner.parse("and how many orders?", QDate(2024, 7, 15)));
        QVERIFY(std::holds_alternative<Planned>(planner.plan(question)));
        QVERIFY(std::holds_alternative<Declined>(planner.plan(question, {nullptr, true})));
    }
};

QUERENT_TEST(NamesTest)
#include "names_test.moc"
