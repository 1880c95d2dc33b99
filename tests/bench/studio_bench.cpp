// Times the window's start, and the longest that its thread is kept from the user during heavy work.
//   studio_bench [ROWS]

#include "engine/export/export.h"
#include "tests/widgets/studio_driver.h"

#include <QElapsedTimer>
#include <QProcess>
#include <QScrollBar>
#include <QTemporaryDir>
#include <QTimer>

#include <algorithm>
#include <cstdio>

namespace {

using namespace querent;

/// As Linux reports it.
QByteArray residentMemory()
{
    QFile status("/proc/self/status");
    status.open(QIODevice::ReadOnly);
    const QByteArray text = status.readAll();
    return text.mid(text.indexOf("VmRSS:")).split('\n').first().simplified();
}

/// The process whose start is timed: it writes a line once the sample is open and painted.
int startAndIdle()
{
    StudioWindow window({}, {});
    window.show();
    while (!window.openData().dataset() && window.openData().busy())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    if (!QTest::qWaitForWindowExposed(&window) || !window.openData().dataset())
        return 1;
    window.repaint();
    std::puts("ready");
    std::fflush(stdout);
    QTest::qWait(1'500);
    std::puts(residentMemory().constData());
    return 0;
}

void timeStart()
{
    constexpr int rounds = 5;
    for (int round = 1; round <= rounds; ++round) {
        QProcess child;
        QElapsedTimer clock;
        clock.start();
        child.start(QApplication::applicationFilePath(), {"--start"});
        child.waitForReadyRead();
        const qint64 ready = clock.elapsed();
        if (!child.waitForFinished() || child.exitCode() != 0)
            qFatal("the window did not start");
        std::printf("Start %d: ready in %lld ms; idle %s\n", round, ready,
                    child.readAll().trimmed().split('\n').last().constData());
    }
}

QString writeReadings(const QTemporaryDir& folder, int rows)
{
    QFile file(folder.filePath("readings.csv"));
    file.open(QIODevice::WriteOnly);
    file.write("id,day,site,load,heat\n");
    for (qint64 row = 0; row < rows; ++row) {
        const qint64 load = row * 7'919 % 10'007;
        file.write(QString("%1,%2,Site %3,%4,%5\n")
                       .arg(row)
                       .arg(QDate(2023, 1, 1).addDays(row % 1'000).toString(Qt::ISODate))
                       .arg(QChar('A' + static_cast<int>(row % 7)))
                       .arg(load / 10.0)
                       .arg((load + row * 31 % 4'001) / 100.0)
                       .toUtf8());
    }
    return file.fileName();
}

/// Runs `begin`, then the event loop until `finished`, and prints the longest gap between two of its turns.
void watch(const char* step, const std::function<void()>& begin, const std::function<bool()>& finished)
{
    constexpr int quietTurns = 200;
    QElapsedTimer whole;
    QElapsedTimer gap;
    double longest = 0;
    qint64 took = 0;
    int turnsSince = 0;
    QEventLoop loop;
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    QObject::connect(&pulse, &QTimer::timeout, [&] {
        longest = std::max(longest, gap.nsecsElapsed() / 1e6);
        gap.start();
        if (turnsSince == 0 && !finished())
            return;
        took = turnsSince == 0 ? whole.elapsed() : took;
        if (++turnsSince == quietTurns)
            loop.quit();
    });
    pulse.start(1);
    whole.start();
    gap.start();
    begin();
    loop.exec();
    std::printf("%-28s took %6lld ms   longest stall %6.1f ms\n", step, took, longest);
}

void timeStalls(const QTemporaryDir& folder, int rows)
{
    const QString path = writeReadings(folder, rows);
    const test::Studio studio({}, {.limits = {.maxRows = static_cast<std::size_t>(rows)}, .model = "none"});
    const auto idle = [&] {
        return !studio.window().openData().busy() && !studio.window().conversation().busy();
    };
    auto* view = studio.find<QTableView>("result");

    watch(
        "Open, with the overview", [&] { studio.startDrop(path); },
        [&] { return idle() && studio.buttonsIn("previews").size() > 1; });
    watch(
        "Ask", [&] { studio.type("total load by site"), studio.press(Qt::Key_Return); }, idle);
    watch(
        "Draw every point", [&] { studio.startSql("SELECT load, heat FROM readings"); }, idle);
    if (!studio.chart() || view->model()->rowCount() != rows)
        qFatal("the points were not drawn");
    studio.find<QTabBar>("details")->setCurrentIndex(0);

    bool exported = false;
    Job exporting;
    const auto write = [answer = studio.answer(), file = folder.filePath("out.csv")](const Job::Run&) {
        return exportRows(answer, file);
    };
    const auto written = [&](const Result<std::size_t>& count) {
        if (!count)
            qFatal("%s", qPrintable(count.error().message));
        exported = true;
    };
    watch(
        "Export", [&] { exporting.start(write, written); }, [&] { return exported; });

    watch(
        "Browse", [&] { studio.find<QPushButton>("browse")->click(); },
        [&] {
            view = studio.find("browsedRows")->findChild<QTableView*>();
            return view->model()->rowCount() == rows;
        });
    const auto shows = [&](int row) { return view->model()->index(row, 0).data().toString() != u"…"; };
    watch(
        "Scroll to the end", [] {},
        [&] {
            QScrollBar* bar = view->verticalScrollBar();
            bar->setValue(bar->value() + rows / 300 + 1);
            return bar->value() == bar->maximum() && shows(rows - 1);
        });
    watch(
        "Sort", [&] { view->sortByColumn(3, Qt::DescendingOrder); },
        [&] { return view->verticalScrollBar()->value() == 0 && view->model()->rowCount() == rows; });
}

} // namespace

int main(int argc, char** argv)
{
    const QApplication application(argc, argv);
    const QString argument = QApplication::arguments().value(1, "1000000");
    if (argument == "--start")
        return startAndIdle();
    const QTemporaryDir home;
    qputenv("QUERENT_HOME", home.path().toLocal8Bit());
    timeStart();
    timeStalls(home, argument.toInt());
    return 0;
}
