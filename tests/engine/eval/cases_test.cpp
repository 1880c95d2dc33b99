#include "tests/engine/eval/bakery.h"

using namespace querent;

class CasesTest : public QObject {
    Q_OBJECT

private slots:
    void namesTheLineOfAMalformedCase_data()
    {
        QTest::addColumn<QString>("fields");
        QTest::addColumn<QString>("fault");
        const QString asked = "`question`: `q`, ";
        const QString whole = asked + "`expected`: [], ";
        QTest::newRow("not JSON") << "`question`"
                                  << "not JSON";
        QTest::newRow("nothing asked") << "`gold`: []"
                                       << "“question” or “sql”";
        QTest::newRow("no answer") << "`question`: `q`"
                                   << "“gold” or “expected”";
        QTest::newRow("gold as text") << asked + "`gold`: `SELECT 1`"
                                      << "“gold” must be a list";
        QTest::newRow("rows for tables") << asked + "`expected`: [[1, 2]]"
                                         << "“expected” must";
        QTest::newRow("ragged rows") << asked + "`expected`: [[[1, 2], [3]]]"
                                     << "“expected” must";
        QTest::newRow("flag") << whole + "`ordered`: `yes`"
                              << "“ordered” must";
        QTest::newRow("status") << whole + "`status`: `gone`"
                                << "“status” must";
        QTest::newRow("rows") << whole + "`max_rows`: 0"
                              << "“max_rows” must";
        QTest::newRow("day") << whole + "`today`: `soon`"
                             << "“today” must";
        QTest::newRow("environment") << whole + "`env`: {`OPENAI_BASE_URL`: `x`}"
                                     << "OPENAI_BASE_URL";
        QTest::newRow("repeated id") << whole + "`id`: `c1`"
                                     << "“c1” too";
        QTest::newRow("missing data") << whole + "`sources`: [`gone.csv`]"
                                      << "gone.csv does not exist";
    }

    void namesTheLineOfAMalformedCase()
    {
        QFETCH(QString, fields);
        QFETCH(QString, fault);
        const auto set = eval::readGoldenSet(m_bakery.write({test::Bakery::right, fields}));
        QVERIFY(!set);
        const QString& message = set.error().message;
        QVERIFY2(message.contains("line 2:") && message.contains(fault), qPrintable(message));
    }

    void refusesAnEmptySet() { QVERIFY(!eval::readGoldenSet(m_bakery.scratch.write("empty.jsonl", "\n"))); }

    void selectsByTagAndAtEvenSteps()
    {
        QStringList cases(6, test::Bakery::right);
        cases[1] += ", `kind`: `sum`, `tags`: [`risk:high`]";
        cases[4] += ", `tags`: [`risk:high`]";
        const auto idsOf = [all = m_bakery.set(cases).cases](const QStringList& tags, std::size_t most) {
            QString ids;
            for (const eval::Case& one : eval::selectCases(all, tags, most))
                ids += one.id;
            return ids;
        };
        QCOMPARE(idsOf({}, 3), "c1c3c5");
        QCOMPARE(idsOf({"risk:high"}, 9), "c2c5");
        QCOMPARE(idsOf({"risk:high", "kind:sum"}, 9), "c2");
    }

private:
    test::Bakery m_bakery;
};

QUERENT_TEST(CasesTest)
#include "cases_test.moc"
