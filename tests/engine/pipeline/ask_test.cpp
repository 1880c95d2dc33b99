#include "engine/answer/chart_choice.h"
#include "tests/engine/pipeline/sales.h"

using namespace querent;

class AskTest : public QObject {
    Q_OBJECT

private slots:
    void reportsEachNodeAsItStartsAndEnds()
    {
        const test::Sales sales;
        std::map<Node, QList<Span::State>> heard;
        const Answer answer = ask(sales.question("total amount by region"),
                                  [&](const Span& span) { heard[span.node] << span.state; });
        QCOMPARE(answer.writer, Answer::Writer::Planner);
        QVERIFY2(answer.headline.startsWith("North"), qPrintable(answer.headline + answer.message));
        QCOMPARE(heard.size(), 8);
        QCOMPARE(answer.trace.spans.size(), 8);
        for (const Span& span : answer.trace.spans) {
            QCOMPARE(heard[span.node], QList({Span::State::Running, Span::State::Done}));
            QVERIFY(!span.input.empty() && !span.output.empty());
        }
    }

    void addsUpSharesOnlyOfOneWhole()
    {
        const test::Sales sales;
        const auto addsUp = [&](const QString& question) {
            const Answer answer = ask(sales.question(question + ", as you read it"));
            return answer.meaning.columns.at(answer.meaning.columns.size() - 1).additive;
        };
        QVERIFY(addsUp("share of amount by region"));
        QVERIFY(!addsUp("share of amount by region for each month"));
    }

    void answersAboutTheDataWithoutSql()
    {
        const Answer answer = ask(test::Sales().question("what can I ask?"));
        QCOMPARE(answer.headline, "This data has 5 rows and 4 columns");
        QCOMPARE(answer.table->rowCount(), 4);
        QCOMPARE(answer.takeaways.size(), 2);
        QVERIFY(answer.sql.isEmpty());
    }

    void suggestsOnlyWhenAsked()
    {
        const test::Sales sales;
        Request request = sales.question("total amount");
        QVERIFY(!ask(request).suggestions.isEmpty());
        request.options.suggest = false;
        QVERIFY(ask(request).suggestions.isEmpty());
    }

    void readsAChangedFileAgain()
    {
        const test::Sales sales;
        const Request request = sales.sql("select count(*) from sales");
        QCOMPARE(ask(request).dataset, sales.dataset);
        sales.scratch.write("sales.csv", QByteArray(test::Sales::csv).append("East,Tea,2024-05-19,2\n"));
        const Answer answer = ask(request);
        QCOMPARE(toText(answer.table->at(0, 0)), "6");
        QVERIFY(answer.dataset != sales.dataset);
    }

    void readsAChangedGlossaryAgain()
    {
        const test::Sales sales;
        const Glossary taught{.terms = {{"zorkage", "amount"}}};
        QVERIFY(
            saveGlossaryText(sales.dataset->glossaryPath, withEntries(sales.dataset->glossaryText, taught)));
        const Answer answer = ask(sales.question("total zorkage"));
        QVERIFY2(answer.table, qPrintable(answer.message));
        QCOMPARE(toNumber(answer.table->at(0, 0)), 43);
    }

    void repeatsImportCautionsOnlyForColumnsRead()
    {
        const test::Scratch scratch;
        const auto dataset = *openDataset({scratch.write("t.csv", "day,n\n01/02/2024,1\n03/04/2024,2\n")});
        QCOMPARE(ask({Request::Kind::Sql, "select min(day) from t", dataset}).notices.size(), 1);
        QCOMPARE(ask({Request::Kind::Sql, "select sum(n), count(*) from t", dataset}).notices, QStringList());
    }

    void cancelsAnEndlessQuery()
    {
        const test::Sales sales;
        std::stop_source stop;
        const auto cancelOnExecute = [&](const Span& span) {
            if (span.node == Node::Execute)
                stop.request_stop();
        };
        const Answer answer = ask(
            sales.sql("with recursive c(n) as (select 1 union all select n + 1 from c) select max(n) from c"),
            cancelOnExecute, stop.get_token());
        QCOMPARE(answer.status, Answer::Status::Failed);
        QCOMPARE(answer.trace.spans.back().state, Span::State::Cancelled);
    }

    void leavesAUsersSqlAloneButSaysWhenAValueIsMisspelled()
    {
        const QString sql = "select count(*) from sales where region = 'north'";
        const Answer answer = ask(test::Sales().sql(sql));
        QCOMPARE(answer.sql, sql);
        QVERIFY(answer.notices.value(0).contains("North"));
    }

    void understandsAUsersSql_data()
    {
        QTest::addColumn<QString>("sql");
        QTest::addColumn<QString>("chart");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("explanation");
        QTest::newRow("groups") << "select region, sum(amount) from sales group by 1"
                                << "pie"
                                << "North has the highest total amount, at 30"
                                << "Shows total amount for each region from sales.";
        QTest::newRow("top")
            << "select region, avg(amount) as mean from sales group by region order by mean desc limit 2"
            << "bar"
            << "North has the highest mean, at 15"
            << "Shows average amount for each region from sales, sorted by average amount, highest first, "
               "keeping the first 2.";
        QTest::newRow("months")
            << "select date_trunc('month', \"sold on\") as month, sum(amount) as total from sales group by 1"
            << "line"
            << "Total peaked at 20 in Feb 2024"
            << "Shows total amount for each month of sold on from sales.";
        QTest::newRow("nothing to add") << "select sum(amount) from sales where amount > 99"
                                        << "table"
                                        << "There is no value for total amount where amount is above 99"
                                        << "Shows total amount from sales, where amount is above 99.";
        QTest::newRow("rollup") << "select region, sum(amount) as total from sales group by rollup(region)"
                                << "table"
                                << "4 rows: (missing), North, South and West"
                                << "Reads sales.";
        QTest::newRow("rows") << "select * from sales"
                              << "table"
                              << "Found 5 rows"
                              << "Shows every column from sales.";
    }

    void understandsAUsersSql()
    {
        QFETCH(QString, sql);
        const Answer answer = ask(test::Sales().sql(sql));
        QTEST(chartTypeKey(answer.chart.type), "chart");
        QTEST(answer.headline, "headline");
        QTEST(answer.explanation, "explanation");
    }

    void theShopSampleOpensJoined()
    {
        const auto shop = openDataset(*shopSample());
        QVERIFY(shop);
        QCOMPARE((*shop)->catalog->tables.size(), 5);
        QVERIFY((*shop)->catalog->joins.size() >= 3);
    }
};

QUERENT_TEST(AskTest)
#include "ask_test.moc"
