// Fits resources/vocabulary/trust.txt to files of cases, and prints it to standard output. Standard error
// shows, for each file, the right answers and precision at several levels of trust, with each source held
// Cases whose gold SQL does not run are left out.
// out.

#include "engine/eval/compare.h"
#include "engine/eval/gold.h"
#include "engine/planner/trust/trust.h"
#include "tests/tuning/logistic.h"

#include <QCoreApplication>
#include <QDir>
#include <QRegularExpression>
#include <QTextStream>

#include <cmath>

using namespace querent;
using tuning::Example;

namespace {

constexpr std::size_t folds = 5;
constexpr std::chrono::seconds patience(5);
/// A larger file counts as one of this size.
constexpr double largestFile = 2000;
constexpr double testCaseWeight = 5;

struct CaseFile {
    QString path;
    int answerable = 0;
    std::vector<Example> examples;
};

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

Result<CaseFile> readExamples(const QString& path)
{
    const Result<eval::GoldenSet> set = eval::readGoldenSet(path);
    if (!set)
        return set.error();
    CaseFile file{.path = path};
    DatasetHandle dataset;
    QStringList open;
    for (const eval::Case& golden : set->cases) {
        if (std::exchange(open, golden.sources) != golden.sources) {
            const Result<DatasetHandle> opened = openDataset(golden.sources);
            if (!opened)
                return opened.error();
            dataset = *opened;
        }
        const Source& source = *dataset->opened.source;
        const Result<eval::Gold> gold = eval::runGold(golden, source, patience, {});
        if (!gold)
            continue;
        file.answerable += golden.isAnswerable() ? 1 : 0;
        if (const std::optional<Candidate> reading = lastReading(dataset->planner, golden))
            file.examples.push_back({reading->evidence, isRight(source, golden, *gold, reading->sql),
                                     std::min(1.0, largestFile / set->cases.size()) * 2, open.first()});
    }
    return file;
}

/// The planner's own tests show kinds of question that the other cases lack, and its reading of each is
/// right.
Result<CaseFile> readTestCases(const QString& folder)
{
    const Result<DatasetHandle> dataset = openDataset({folder + "/../data/tables"});
    if (!dataset)
        return dataset.error();
    CaseFile file{.path = folder};
    for (const QFileInfo& entry : QDir(folder).entryInfoList(QDir::Files)) {
        QFile cases(entry.filePath());
        const QString text = cases.open(QIODevice::ReadOnly) ? QString::fromUtf8(cases.readAll()) : QString();
        for (const QString& line :
             text.split('\n').filter(QRegularExpression("^[^#].* => (SELECT|VALUES|answered|chart)"))) {
            QStringList turns = line.section(" => ", 0, 0).split(" >> ");
            const eval::Case golden{.text = turns.takeLast(), .context = turns, .today = QDate(2024, 7, 15)};
            ++file.answerable;
            if (const std::optional<Candidate> reading = lastReading((*dataset)->planner, golden))
                file.examples.push_back({reading->evidence, true, testCaseWeight, folder});
        }
    }
    return file;
}

std::size_t foldOf(const Example& example)
{
    return qHash(example.source.section('/', -1), 0) % folds;
}

tuning::Weights fitWithout(const std::vector<CaseFile>& files, std::optional<std::size_t> fold)
{
    std::vector<const Example*> examples;
    for (const CaseFile& file : files) {
        for (const Example& example : file.examples) {
            if (foldOf(example) != fold)
                examples.push_back(&example);
        }
    }
    return tuning::fitWeights(examples);
}

void reportHeldOut(const std::vector<CaseFile>& files, QTextStream& out)
{
    std::vector<tuning::Weights> weights(folds);
    for (std::size_t fold = 0; fold < folds; ++fold)
        weights[fold] = fitWithout(files, fold);
    for (const CaseFile& file : files) {
        for (const double least : {0.0, 0.6, 0.7, 0.75, 0.8, 0.85, 0.9}) {
            int given = 0;
            int right = 0;
            for (const Example& example : file.examples) {
                const bool trusted = planner::trustIn(example.evidence, weights[foldOf(example)]) >= least;
                given += trusted ? 1 : 0;
                right += trusted && example.right ? 1 : 0;
            }
            out << QString::asprintf("%.2f: %4.1f/%4.1f  ", least, 100.0 * right / file.answerable,
                                     100.0 * right / given);
        }
        out << file.path << Qt::endl;
    }
}

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    QTextStream errors(stderr);
    std::vector<CaseFile> files;
    for (const QString& path : QCoreApplication::arguments().mid(1)) {
        const Result<CaseFile> file = QFileInfo(path).isDir() ? readTestCases(path) : readExamples(path);
        if (!file) {
            errors << file.error().message << '\n';
            return 2;
        }
        files.push_back(*file);
    }
    if (files.empty()) {
        errors << "Usage: fit_trust CASES... > trust.txt\n";
        return 2;
    }
    reportHeldOut(files, errors);
    const tuning::Weights weights = fitWithout(files, {});
    QStringList clues = weights.keys();
    clues.sort();
    QTextStream out(stdout);
    out << "# What each clue adds to the log-odds that a reading is right, as \"weight: clue\". Written by "
           "fit_trust.\n";
    for (const QString& clue : clues)
        out << QString::number(weights[clue], 'f', 2) << ": " << clue << '\n';
    return 0;
}
