#include "engine/answer/summary.h"
#include "tests/engine/answer/example.h"
#include "tests/support/test.h"

using namespace querent;

class SummaryTest : public QObject {
    Q_OBJECT

private slots:
    void saysWhatTheResultShows_data()
    {
        QTest::addColumn<QString>("result");
        QTest::addColumn<QString>("traits");
        QTest::addColumn<QString>("headline");
        QTest::addColumn<QString>("takeaway");
        const auto row = [](const char* name, const QString& result, const char* traits, const char* headline,
                            const char* takeaway) {
            QTest::newRow(name) << result << QString(traits) << QString(headline) << QString(takeaway);
        };
        const QString regions = "region:category,revenue:sum | North,50 | South,30 | West,20";
        const QString months = "month:month,revenue:sum | 2024-01,10 | 2024-02,20 | 2024-03,30 | 2024-04,2";
        row("no rows", "name:category", "", "Nothing was found", "no row meets");
        row("null aggregate", "average age:average | ", "", "There is no value for average age",
            "not the same as zero");
        row("one figure", "total sales:sum | 1200", "", "Total sales are 1,200", "Split it by channel");
        row("share", "share of sales:share | 0.2", "", "Share of sales is 20%", "about 1 in 5");
        row("top one", "region:category,revenue:sum | West,20", "ordered partial", "West: revenue is 20",
            "Only the first");
        row("ranking", regions, "", "North has the highest revenue, at 50",
            "North makes up 50% of the total of 100.");
        row("top few", regions, "ordered partial", "North has the highest revenue of these 3, at 50",
            "20 (66.7%) above the next, South");
        row("cut", regions, "truncated", "Showing the first 3 rows of a longer result",
            "no total, share or ranking");
        row("lowest first", "genre:category,number of tracks:sum | Opera,1 | Jazz,4", "ordered",
            "Opera has the fewest tracks, at 1", "below Jazz");
        row("tie", "team:category,score:average | Red,5 | Blue,5 | Grey,1", "",
            "Red and Blue tie for the highest score, at 5", "Next comes Grey");
        row("all equal", "team:category,score:average | Red,5 | Blue,5", "",
            "Red and Blue have the same score: 5", "does not tell them apart");
        row("missing", "team:category,score:average | Red,5 | Blue, | Grey,1", "",
            "Red has the highest score, at 5", "1 of the 3 teams has no score.");
        row("loss", "team:category,profit:sum | Red,5 | Blue,-2", "", "Red has the highest profit, at 5",
            "Only Blue is below zero");
        row("peak", months, "", "Revenue peaked at 30 in Mar 2024", "The low point was 2, in Apr 2024.");
        row("part month", months, "2024-04-03", "Revenue rose from 10 in Jan 2024 to 30 in Mar 2024",
            "Apr 2024 covers only 1 Apr 2024 to 3 Apr 2024");
        row("turn", "year:year,price:average | 2020,1 | 2021,4 | 2022,9 | 2023,8", "",
            "Price rose from 1 in 2020 to 8 in 2023", "It peaked at 9 in 2022");
        row("changes", "year:year,growth:share | 2021, | 2022,0.3 | 2023,-0.1", "change",
            "Growth was -10% in 2023", "largest rise was +30% in 2022");
        row("two splits",
            "city:category,plan:category,revenue:sum | Ayr,Pro,6 | Ayr,Free,1 | Ely,Pro,2 | Ely,Free,1", "",
            "Pro leads overall, with 80% of the revenue", "Pro is highest in every city.");
        row("relation", "age:average,pay:average | 1,2 | 2,4 | 3,5 | 4,9 | 5,10", "relation",
            "Pay and age show a strong positive link", "does not show that one causes");
        row("coefficient", "correlation:average | -0.5", "correlation",
            "Correlation is -0.5: a moderate negative link", "25% of the variation");
        row("drivers",
            "region:category,before:sum,after:sum,change:sum | West,50,20,-30 | East,30,15,-15 | "
            "North,20,25,5",
            "drivers", "West accounts for 30 of the 40 fall", "not what caused it");
        row("few names", "artist:category | iO | Abba", "listing", "2 artists: iO and Abba",
            "narrow the list");
        row("many rows", "album:category,length:average" + test::numberedRows(9), "listing", "Found 9 albums",
            "1 to 9 (n9)");
        row("long name", "title:category,revenue:sum | a b c d e f g h i j k l m n o p,2 | z,1", "",
            "A b c d e f g h i j k l m n o…", "66.7%");
    }

    void saysWhatTheResultShows()
    {
        QFETCH(QString, result);
        QFETCH(QString, traits);
        QFETCH(QString, takeaway);
        const Summary summary = summarise(test::Example(result, traits).view(), "channel");
        QTEST(summary.headline, "headline");
        QCOMPARE(summary.takeaways.size(), 2);
        QVERIFY(!summary.takeaways.contains(QString()));
        QVERIFY2(summary.takeaways.join(' ').contains(takeaway), qPrintable(summary.takeaways.join(' ')));
    }

    void claimsNoShareOfWhatIsNotAWhole()
    {
        const QString rows = " | North,50 | South,30 | West,20";
        const auto claimsShare = [&](const QString& measure, const QString& traits) {
            return summarise(test::Example("region:category," + measure + rows, traits).view())
                .takeaways.join(' ')
                .contains("of the total");
        };
        QVERIFY(claimsShare("x:sum", ""));
        QVERIFY(!claimsShare("x:sum", "ordered partial"));
        QVERIFY(!claimsShare("x:sum", "truncated"));
        QVERIFY(!claimsShare("x:average", ""));
    }
};

QUERENT_TEST(SummaryTest)
#include "summary_test.moc"
