// Times the planner on questions from standard input, a line each, with no conversation between them.
// Each question's time and outcome go to standard output, and the percentiles to standard error.

#include "engine/core/overloaded.h"
#include "engine/pipeline/dataset.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTextStream>

#include <algorithm>

using namespace querent;

namespace {

QString outcomeInWords(const PlanOutcome& outcome)
{
    return std::visit(
               Overloaded{
                   [](const Planned& planned) -> QString { return "planned\t" + planned.sql; },
                   [](const Ambiguous& ambiguous) -> QString { return "choice\t" + ambiguous.message; },
                   [](const Declined& declined) -> QString { return "declined\t" + declined.message; },
               },
               outcome)
        .replace('\n', ' ');
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QTextStream in(stdin);
    QTextStream out(stdout);
    QTextStream errors(stderr);
    const Result<DatasetHandle> dataset = openDataset(QCoreApplication::arguments().mid(1));
    if (!dataset) {
        errors << dataset.error().message << "\nUsage: planner_bench SOURCE... < QUESTIONS\n";
        return 2;
    }
    const Planner& planner = (*dataset)->planner;
    std::vector<double> times;
    for (QString question; in.readLineInto(&question);) {
        QElapsedTimer timer;
        timer.start();
        const PlanOutcome outcome =
            planner.plan(planner.linkValues(planner.parse(question, QDate::currentDate())));
        times.push_back(double(timer.nsecsElapsed()) / 1e6);
        out << times.back() << '\t' << outcomeInWords(outcome) << Qt::endl;
    }
    std::ranges::sort(times);
    if (!times.empty()) {
        errors << times.size() << " questions: median " << times[times.size() / 2] << " ms, 95th percentile "
               << times[times.size() * 95 / 100] << " ms, slowest " << times.back() << " ms\n";
    }
    return 0;
}
