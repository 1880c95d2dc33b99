// Prints the planner's reading of each case, with its evidence and whether it is right, for fit_trust.
// Cases whose gold SQL does not run are left out.

#include "engine/eval/compare.h"
#include "engine/eval/gold.h"
#include "tests/tuning/example.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

#include <map>

using namespace querent;
using tuning::Example;

namespace {

using Examples = std::vector<Example>;

constexpr std::chrono::seconds patience(5);
/// A larger file counts as one of this size.
constexpr double largestFile = 2000;
constexpr double testCaseWeight = 5;
/// To answer what the data cannot is the worst mistake.
constexpr double leakWeight = 3;
/// About how often a word misses the column that it means.
constexpr double blindWeight = 0.2;

std::optional<Candidate> lastReading(const Planner& planner, const eval::Case& golden)
{
    Earlier earlier;
    std::optional<Candidate> candidate;
    for (const QString& turn : golden.conversation()) {
        const QDate today = golden.today.isValid() ? golden.today : QDate::currentDate();
        candidate = planner.candidate(planner.linkValues(planner.parse(turn, today)), earlier);
        earlier = {candidate ? candidate->plan : nullptr, true};
    }
    return candidate;
}

bool isRight(const Source& source, const eval::Case& golden, const eval::Gold& gold, const QString& sql)
{
    const Result<ResultTable> rows = source.run(sql, {eval::mostComparedRows, patience}, {});
    return rows && std::ranges::any_of(gold.accepted, [&](const ResultTable& accepted) {
               return eval::compareResults(accepted, *rows, {golden.ordered, !golden.gold.isEmpty()})
                   .isComplete();
           });
}

/// Planners to which one column's name means nothing. What they answer without it shows how a reading looks
/// when the word that was meant is missed, which real cases show too seldom to learn from.
class BlindPlanners {
public:
    explicit BlindPlanners(const Catalog& catalog) : m_catalog(catalog) {}

    const Planner& without(ColumnId id)
    {
        if (!m_planners.contains(id)) {
            auto blind = std::make_shared<Catalog>(m_catalog);
            blind->tables[id.table].columns[id.column].name = "zq";
            m_planners.try_emplace(id, std::move(blind));
        }
        return m_planners.at(id);
    }

private:
    const Catalog& m_catalog;
    std::map<ColumnId, Planner> m_planners;
};

Result<Examples> readExamples(const QString& path)
{
    const Result<eval::GoldenSet> set = eval::readGoldenSet(path);
    if (!set)
        return set.error();
    Examples examples;
    DatasetHandle dataset;
    std::optional<BlindPlanners> blind;
    QStringList open;
    for (const eval::Case& golden : set->cases) {
        if (std::exchange(open, golden.sources) != golden.sources) {
            const Result<DatasetHandle> opened = openDataset(golden.sources);
            if (!opened)
                return opened.error();
            dataset = *opened;
            blind.emplace(*dataset->catalog);
        }
        const Source& source = *dataset->opened.source;
        const Result<eval::Gold> gold = eval::runGold(golden, source, patience, {});
        if (!gold)
            continue;
        const std::optional<Candidate> reading = lastReading(dataset->planner, golden);
        if (!reading)
            continue;
        const double weight = std::min(1.0, largestFile / set->cases.size()) * 2;
        const bool right = isRight(source, golden, *gold, reading->sql);
        examples.push_back(
            {reading->evidence, right, weight * (gold->accepted.empty() ? leakWeight : 1), open.first()});
        for (const ColumnId id : right ? reading->columnsUsed : std::vector<ColumnId>()) {
            const std::optional<Candidate> guess = dataset->catalog->column(id).role == Role::Key
                                                       ? std::nullopt
                                                       : lastReading(blind->without(id), golden);
            if (guess && std::ranges::count(guess->columnsUsed, id) == 0
                && !isRight(source, golden, *gold, guess->sql))
                examples.push_back({guess->evidence, false, weight * blindWeight, open.first(), true});
        }
    }
    return examples;
}

/// The planner's own tests show kinds of question that the other cases lack, and its reading of each is
/// right.
Result<Examples> readTestCases(const QString& folder)
{
    const Result<DatasetHandle> dataset = openDataset({folder + "/../data/tables"});
    if (!dataset)
        return dataset.error();
    Examples examples;
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files)) {
        QFile cases(entry.filePath());
        const QString text = cases.open(QIODevice::ReadOnly) ? QString::fromUtf8(cases.readAll()) : QString();
        for (const QString& line :
             text.split('\n').filter(QRegularExpression("^[^#].* => (SELECT|VALUES|answered|chart)"))) {
            QStringList turns = line.section(" => ", 0, 0).split(" >> ");
            const eval::Case golden{.text = turns.takeLast(), .context = turns, .today = QDate(2024, 7, 15)};
            if (const std::optional<Candidate> reading = lastReading((*dataset)->planner, golden))
                examples.push_back({reading->evidence, true, testCaseWeight, folder});
        }
    }
    return examples;
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QTextStream out(stdout);
    for (const QString& path : QCoreApplication::arguments().mid(1)) {
        const Result<Examples> examples = QFileInfo(path).isDir() ? readTestCases(path) : readExamples(path);
        if (!examples) {
            QTextStream(stderr) << examples.error().message << "\nUsage: list_readings CASES... > READINGS\n";
            return 2;
        }
        for (const Example& example : *examples)
            out << example.toLine() << '\n';
    }
    return 0;
}
