#include "tests/engine/planner/outfitter.h"

#include <QRegularExpression>

using namespace querent;

class SuggestionsTest : public QObject {
    Q_OBJECT

    /// Asks every suggestion, and then those that follow from each answer.
    static void follow(const DatasetHandle& dataset, const PlanHandle& previous, int depth)
    {
        for (const QString& question : dataset->planner.suggest(previous)) {
            const Answer answer = test::askPlanner(dataset, question, previous);
            QVERIFY2(answer.status == Answer::Status::Answered, qUtf8Printable(test::transcript(answer)));
            if (depth > 1)
                follow(dataset, answer.plan, depth - 1);
        }
    }

private slots:
    void firstQuestionsAreAnswered()
    {
        for (const DatasetHandle& dataset : test::Outfitter::shared().datasets()) {
            QVERIFY(dataset->planner.suggest().size() >= 3);
            follow(dataset, {}, 3);
        }
    }

    void followUpsAreAnswered_data()
    {
        QTest::addColumn<QString>("question");
        for (const char* question :
             {"revenue", "revenue by month", "top 3 products by revenue", "freight by channel in 2023",
              "average salary by dept", "how many customers are in France"})
            QTest::newRow(question) << question;
    }

    void followUpsAreAnswered()
    {
        QFETCH(const QString, question);
        for (const DatasetHandle& dataset : test::Outfitter::shared().datasets()) {
            const PlanHandle plan = test::askPlanner(dataset, question).plan;
            QVERIFY(plan && !dataset->planner.suggest(plan).isEmpty());
            follow(dataset, plan, 2);
        }
    }

    void completes_data()
    {
        QTest::addColumn<QString>("typed");
        QTest::addColumn<QString>("completed");
        QTest::newRow("column") << "total frei"
                                << "total freight";
        QTest::newRow("table") << "how many campa"
                               << "how many campaigns";
        QTest::newRow("value") << "orders in Germ"
                               << "orders in Germany";
        QTest::newRow("value of two words") << "revenue for Dome T"
                                            << "revenue for Dome Tent";
        QTest::newRow("glossary term") << "total haul"
                                       << "total haulage";
        QTest::newRow("phrase") << "running t"
                                << "running total of";
    }

    void completes()
    {
        QFETCH(const QString, typed);
        QFETCH(const QString, completed);
        for (const DatasetHandle& dataset : test::Outfitter::shared().datasets()) {
            QStringList offered;
            for (const Completion& completion : dataset->planner.complete(typed))
                offered << typed.left(completion.from) + completion.text;
            QVERIFY2(offered.contains(completed), qUtf8Printable(offered.join('|')));
            QVERIFY(dataset->planner.complete(typed + "qzx").empty());
        }
    }

    void theManualsExamplesAreAnswered()
    {
        const Result<DatasetHandle> shop = openDataset({test::projectPath("samples/shop")});
        QVERIFY(shop);
        const QString kinds = test::projectText("docs/questions.md").section("\n## ", 1, 1);
        QVERIFY(kinds.contains('`'));
        QStringList unanswered;
        for (const QRegularExpressionMatch& example : QRegularExpression("`(.+?)`").globalMatch(kinds)) {
            const Answer answer = ask({.text = example.captured(1),
                                       .dataset = *shop,
                                       .options = {.today = {2027, 1, 2}, .suggest = false}});
            if (answer.status != Answer::Status::Answered)
                unanswered << answer.question;
        }
        QVERIFY2(unanswered.isEmpty(), qUtf8Printable(unanswered.join('|')));
    }
};

QUERENT_TEST(SuggestionsTest)
#include "suggestions_test.moc"
