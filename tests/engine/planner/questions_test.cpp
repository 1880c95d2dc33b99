#include "tests/engine/planner/expectation.h"
#include "tests/engine/planner/outfitter.h"

using namespace querent;

/// Asks each line of cases/*.txt in both dialects.
class QuestionsTest : public QObject {
    Q_OBJECT

private slots:
    void answers_data()
    {
        QTest::addColumn<QStringList>("conversation");
        QTest::addColumn<QStringList>("expectations");
        const QString folder = "tests/engine/planner/cases/";
        for (const QString& file : QDir(test::projectPath(folder)).entryList(QDir::Files)) {
            for (const QString& line : test::projectText(folder + file).split('\n', Qt::SkipEmptyParts)) {
                if (line.startsWith('#'))
                    continue;
                const QStringList parts = line.split(" => ");
                QTest::newRow(qUtf8Printable(file + ": " + parts.first()))
                    << parts.first().split(" >> ") << parts.mid(1);
            }
        }
    }

    void answers()
    {
        QFETCH(const QStringList, conversation);
        QFETCH(const QStringList, expectations);
        QVERIFY(!expectations.isEmpty());
        for (const DatasetHandle& dataset : test::Outfitter::shared().datasets()) {
            PlanHandle previous;
            for (const QString& question : conversation.first(conversation.size() - 1)) {
                const Answer earlier = test::askPlanner(dataset, question, previous);
                QVERIFY2(earlier.plan, qUtf8Printable(test::transcript(earlier)));
                previous = earlier.plan;
            }
            const Answer answer = test::askPlanner(dataset, conversation.last(), previous);
            QStringList faults{test::brokenOffer(answer, previous)};
            for (const QString& expectation : expectations)
                faults << test::shortfall(answer, expectation);
            faults.removeAll(QString());
            QVERIFY2(faults.isEmpty(), qUtf8Printable(faults.join("; ") + " | " + test::transcript(answer)));
        }
    }

    void refusesAnEssay()
    {
        for (const DatasetHandle& dataset : test::Outfitter::shared().datasets()) {
            const Answer answer =
                test::askPlanner(dataset, QString("total freight by channel ").repeated(500));
            QCOMPARE(answer.status, Answer::Status::Declined);
            QVERIFY(answer.message.contains("too long"));
        }
    }
};

QUERENT_TEST(QuestionsTest)
#include "questions_test.moc"
