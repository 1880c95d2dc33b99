// Works the real window for benchmark.py: window_bench SOURCE
// Each line of input is a task in JSON. Each line of output says how long it took until the window was
// painted, the longest that the window's thread was kept from the user, and the rows on show.

#include "engine/core/heap.h"
#include "tests/widgets/studio_driver.h"
#include "tests/widgets/widget_driver.h"
#include "widgets/question/node_strip.h"

#include <QElapsedTimer>
#include <QJsonDocument>
#include <QJsonObject>
#include <QScrollBar>
#include <QTabWidget>
#include <QTimer>

#include <iostream>

namespace {

using namespace querent;
using test::Studio;

/// Runs `begin`, then the event loop until `finished`.
QJsonObject watch(const Studio& studio, const std::function<void()>& begin,
                  const std::function<bool()>& finished)
{
    QElapsedTimer whole;
    QElapsedTimer turn;
    qint64 longest = 0;
    const auto endTurn = [&] { longest = std::max(longest, turn.nsecsElapsed()), turn.start(); };
    QTimer pulse;
    pulse.setTimerType(Qt::PreciseTimer);
    pulse.start(2);
    whole.start();
    turn.start();
    begin();
    for (endTurn(); !finished(); endTurn())
        QApplication::processEvents(QEventLoop::WaitForMoreEvents);
    QApplication::sendPostedEvents();
    QApplication::processEvents();
    endTurn();
    studio.window().repaint();
    return {{"seconds", double(whole.nsecsElapsed()) / 1e9}, {"stall", double(longest) / 1e9}};
}

QJsonObject untilAnswered(const Studio& studio, const std::function<void()>& begin)
{
    QJsonObject outcome = watch(studio, begin, [&] { return !studio.window().conversation().busy(); });
    const auto& table = studio.answer().table;
    if (!table)
        qFatal("no answer: %s", qPrintable(studio.answer().message));
    QJsonObject totals;
    for (std::size_t row = 0; table->columns.size() == 2 && row < table->rowCount(); ++row)
        totals[toText(table->at(row, 0))] = toText(table->at(row, 1)).toDouble();
    outcome["totals"] = totals;
    return outcome;
}

QJsonObject ask(const Studio& studio, const QJsonObject& task)
{
    if (!task["follows"].toBool())
        studio.click("newConversation");
    studio.type(task["question"].toString());
    QApplication::processEvents();
    return untilAnswered(studio, [&] { studio.press(Qt::Key_Return); });
}

QJsonObject runSql(const Studio& studio, const QJsonObject& task)
{
    return untilAnswered(studio, [&] { studio.startSql(task["sql"].toString()); });
}

QJsonObject exportCsv(const Studio& studio, const QJsonObject& task)
{
    const QString file = task["file"].toString();
    const double answering = runSql(studio, task)["seconds"].toDouble();
    test::chooseFrom(studio.find<QPushButton>("export")->menu(), "All rows as CSV");
    auto* name = test::awaited<QLineEdit>(studio.window(), "fileNameEdit");
    name->setText(file);
    QJsonObject outcome = watch(
        studio, [&] { QTest::keyClick(name, Qt::Key_Return); }, [&] { return QFile::exists(file); });
    outcome["seconds"] = answering + outcome["seconds"].toDouble();
    return outcome;
}

QJsonObject cancel(const Studio& studio, const QJsonObject& task)
{
    studio.startSql(task["sql"].toString());
    Studio::waitFor(
        [&] { return studio.window().findChild<NodeStrip*>()->states().contains(Node::Execute); });
    QTest::qWait(50);
    return watch(
        studio, [&] { studio.press(Qt::Key_Escape); },
        [&] { return !studio.window().conversation().busy(); });
}

QJsonObject showColumns(const Studio& studio, const QJsonObject&)
{
    QJsonObject outcome = watch(
        studio, [&] { studio.find<QAbstractButton>("databaseButton")->click(); }, [] { return true; });
    studio.click("askButton");
    return outcome;
}

/// Shows the first table's rows, sorts them, and goes to the last.
QJsonObject browse(const Studio& studio, const QJsonObject& task)
{
    QTableView* view = nullptr;
    const auto begin = [&] {
        studio.find<QAbstractButton>("databaseButton")->click();
        studio.find<QTabWidget>("dataTabs")->setCurrentIndex(1);
        view = studio.find("browsedRows")->findChild<QTableView*>();
    };
    bool sorted = false;
    QJsonObject outcome = watch(studio, begin, [&, rows = task["rows"].toInt()] {
        if (view->model()->rowCount() != rows)
            return false;
        if (!std::exchange(sorted, true)) {
            view->sortByColumn(view->model()->columnCount() - 1, Qt::DescendingOrder);
            return false;
        }
        view->verticalScrollBar()->setValue(view->verticalScrollBar()->maximum());
        return view->model()->index(rows - 1, 0).data().toString() != u"…";
    });
    studio.click("askButton");
    return outcome;
}

QJsonObject resumeConversation(const Studio& studio, const QJsonObject& task)
{
    studio.click("newConversation");
    const auto* earlier = studio.find<QPushButton>("earlier");
    Studio::waitFor([&] { return earlier->isEnabled(); });
    QJsonObject outcome = untilAnswered(studio, [&] { earlier->menu()->actions().first()->trigger(); });
    if (studio.window().conversation().turns().size() != task["rows"].toInt())
        qFatal("some turns did not come back");
    return outcome;
}

QJsonObject evaluate(const Studio& studio, const QJsonObject&)
{
    studio.click("evaluateButton");
    auto* start = studio.find<QPushButton>("fullRun");
    Studio::waitFor([&] { return start->isEnabled(); });
    return watch(
        studio, [&] { start->click(); }, [&] { return start->isVisible() && start->isEnabled(); });
}

void reply(const QJsonObject& outcome)
{
    std::cout << QJsonDocument(outcome).toJson(QJsonDocument::Compact).constData() << std::endl;
}

} // namespace

int main(int argc, char** argv)
{
    growHeapInLargeSteps();
    const QApplication application(argc, argv);
    const Studio studio(QApplication::arguments().mid(1));
    if (!studio.window().openData().dataset())
        qFatal("%s", qPrintable(studio.banner("problem")));
    reply({});

    const std::map<QString, QJsonObject (*)(const Studio&, const QJsonObject&)> tasks{
        {"ask", ask},          {"chart", ask},           {"sql", runSql},    {"export", exportCsv},
        {"cancel", cancel},    {"profile", showColumns}, {"browse", browse}, {"history", resumeConversation},
        {"evaluate", evaluate}};
    for (std::string line; std::getline(std::cin, line);) {
        const QJsonObject task = QJsonDocument::fromJson(QByteArray::fromStdString(line)).object();
        reply(tasks.at(task["kind"].toString())(studio, task));
    }
}
