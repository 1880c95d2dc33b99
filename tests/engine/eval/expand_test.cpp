#include "engine/eval/expand/expand.h"
#include "engine/eval/expand/variation.h"
#include "tests/engine/eval/bakery.h"
#include "tests/support/fake_service.h"

using namespace querent;

class ExpandTest : public QObject {
    Q_OBJECT

    std::vector<eval::Case> expanded(const QString& seed, const QString& model = "none")
    {
        const auto expansion =
            eval::expandSeeds(m_bakery.set({seed}), m_bakery.scratch.path("out"), {.model = model});
        return eval::readGoldenSet(m_bakery.scratch.write("out/golden.jsonl", expansion->lines))->cases;
    }

private slots:
    void changesTheSqlWithTheYear_data()
    {
        QTest::addColumn<QString>("seed");
        QTest::addColumn<QString>("question");
        QTest::addColumn<QString>("sql");
        const QString in2024 = " FROM sales WHERE sold_on >= '2024-01-01' AND sold_on < '2025-01-01'";
        const QString total = "`gold`: [`SELECT SUM(amount)" + in2024;
        QTest::newRow("named") << "`question`: `Amount in 2024`, " + total + "`]"
                               << "Amount in 2023"
                               << ">= '2023-01-01' AND sold_on < '2024-01-01'";
        QTest::newRow("relative") << "`question`: `Amount last year`, `today`: `2025-02-02`, " + total + "`]"
                                  << "Amount in 2023"
                                  << ">= '2023-01-01'";
        QTest::newRow("added") << test::Bakery::right << "total amount, for sales with sold on in 2024"
                               << "< '2025-01-01') sales";
        QTest::newRow("past a year with a tie") << "`question`: `Best in 2024`, `gold`: [`SELECT product"
                                                       + in2024 + " ORDER BY amount DESC LIMIT 1`]"
                                                << "Best in 2025"
                                                << "< '2026-01-01'";
        QTest::newRow("a number that is no year")
            << "`question`: `Amount under 2000 in 2024`, " + total + " AND amount < 2000`]"
            << ""
            << "";
    }

    void changesTheSqlWithTheYear()
    {
        QFETCH(QString, seed);
        QFETCH(QString, sql);
        const std::vector<eval::Case> cases = expanded(seed);
        const auto moved = std::ranges::find(cases, QStringList("variation:time"), &eval::Case::tags);
        QCOMPARE(cases.size(), 7);
        QTEST(moved == cases.end() ? QString() : moved->text, "question");
        QVERIFY(moved == cases.end() || moved->gold.first().contains(sql));
    }

    void leavesQuotesAndNumbersWithoutTypos()
    {
        const auto typos = eval::typosOf("all \"golden crust\" loaves of 123456");
        QCOMPARE(typos.size(), 2);
        for (const eval::Variation& typo : typos)
            QVERIFY(typo.question.contains(
                QRegularExpression("^all \"golden crust\" (?!loaves)\\w+ of 123456$")));
    }

    void takesAModelsParaphrasesThatKeepTheNumbers()
    {
        const test::FakeService service({test::FakeService::saying(
            R"({"paraphrases": ["Best 5 loaves", "Best 3 loaves", "Best 3 loaves"]})")});
        const auto cases = expanded("`question`: `Top 3 products`, `expected`: [[[1]]]", "openai:writer");
        QCOMPARE(cases.size(), 7);
        QCOMPARE(cases[1].text, "Best 3 loaves");
        QCOMPARE(cases[1].fields["variation"]["by"].toString(), "openai:writer");
        QCOMPARE(cases[2].fields["variation"]["by"].toString(), "rules");
    }

    void namesTheSeedWhoseGoldDoesNotRun()
    {
        const auto set =
            m_bakery.set({test::Bakery::right, "`question`: `q`, `gold`: [`SELECT tips FROM sales`]"});
        QVERIFY(eval::expandSeeds(set, {}, {}).error().message.contains("line 2: The gold SQL does not run"));
    }

    void madeTheInsuranceSet()
    {
        const QString folder = test::projectPath("samples/insurance");
        QFile golden(folder + "/golden.jsonl");
        QVERIFY(golden.open(QIODevice::ReadOnly));
        QCOMPARE(eval::expandSeeds(*eval::readGoldenSet(folder + "/seeds.jsonl"), folder, {})->lines,
                 golden.readAll());
    }

private:
    test::Bakery m_bakery;
};

QUERENT_TEST(ExpandTest)
#include "expand_test.moc"
