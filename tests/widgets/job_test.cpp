#include "tests/support/test.h"
#include "widgets/common/job.h"

#include <QSemaphore>

using namespace querent;

class JobTest : public QObject {
    Q_OBJECT

private slots:
    void progressIsThinnedToTheLatest()
    {
        constexpr int steps = 1'000;
        QList<int> shown;
        QSemaphore seen;
        Job job;
        const auto work = [&](const Job::Run& run) {
            for (int step = 1; step <= steps; ++step)
                run.reportProgress([&, step] { shown << step; });
            seen.acquire();
            run.reportProgress([&] { shown << -1; });
            return true;
        };
        job.start(work, [&](bool) { shown << 0; });
        const bool reachedLatest = QTest::qWaitFor([&] { return shown.endsWith(steps); });
        seen.release();
        QVERIFY(reachedLatest);
        QCOMPARE(shown.first(), 1);
        QVERIFY(shown.size() < steps / 10);

        // None comes after the result.
        QTRY_VERIFY(!job.running());
        QTest::qWait(200);
        QCOMPARE(shown.last(), 0);
    }
};

QUERENT_TEST(JobTest)
#include "job_test.moc"
