// Times the real window: from Enter to the painted answer, and from Esc to an endless query's end.
//   window_bench SOURCE QUESTION...

#include "tests/widgets/studio_driver.h"
#include "widgets/question/node_strip.h"

#include <QElapsedTimer>
#include <QTemporaryDir>

#include <algorithm>
#include <cstdio>

namespace {

using namespace querent;

constexpr int rounds = 21;

/// Milliseconds from the key until nothing runs and the window has been painted.
double timeKey(const test::Studio& studio, Qt::Key key)
{
    QElapsedTimer clock;
    clock.start();
    studio.press(key);
    while (studio.window().conversation().busy())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::sendPostedEvents();
    QApplication::processEvents();
    studio.window().repaint();
    return clock.nsecsElapsed() / 1e6;
}

void report(const QString& what, std::vector<double> times)
{
    const double first = times.front();
    std::ranges::sort(times);
    std::printf("%-48s first %6.1f ms   median %6.1f ms   worst %6.1f ms\n", qPrintable(what), first,
                times[times.size() / 2], times.back());
}

bool timeQuestion(const test::Studio& studio, const QString& question)
{
    std::vector<double> times;
    std::vector<double> engineTimes;
    for (int round = 0; round < rounds; ++round) {
        studio.type(question);
        QTest::qWait(30);
        times.push_back(timeKey(studio, Qt::Key_Return));
        if (!studio.chart()) {
            std::fprintf(stderr, "No chart for \"%s\". %s\n", qPrintable(question),
                         qPrintable(studio.answer().message));
            return false;
        }
        engineTimes.push_back(studio.answer().elapsed.count() / 1e3);
        studio.click("newConversation");
    }
    report(question, times);
    report("  of which the engine", engineTimes);
    return true;
}

void timeCancel(const test::Studio& studio)
{
    const auto& states = studio.window().findChild<NodeStrip*>()->states();
    std::vector<double> times;
    for (int round = 0; round < rounds; ++round) {
        studio.startSql(test::endlessSql);
        test::Studio::waitFor([&] { return states.contains(Node::Execute); });
        QTest::qWait(50);
        if (!studio.window().conversation().busy())
            qFatal("the endless query ended: %s", qPrintable(studio.answer().message));
        times.push_back(timeKey(studio, Qt::Key_Escape));
    }
    report("Cancel an endless query", times);
}

} // namespace

int main(int argc, char** argv)
{
    const QTemporaryDir home;
    qputenv("QUERENT_HOME", home.path().toLocal8Bit());
    const QApplication application(argc, argv);
    const QStringList arguments = QApplication::arguments();
    if (arguments.size() < 3) {
        std::fputs("Usage: window_bench SOURCE QUESTION...\n", stderr);
        return 2;
    }

    const test::Studio studio({arguments[1]});
    if (!studio.window().openData().dataset()) {
        std::fprintf(stderr, "%s\n", qPrintable(studio.banner("problem")));
        return 2;
    }
    for (const QString& question : arguments.mid(2)) {
        if (!timeQuestion(studio, question))
            return 1;
    }
    timeCancel(studio);
    return 0;
}
