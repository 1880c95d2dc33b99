// Measures the checks on a model's SQL, and table retrieval, with no model: checks_bench CASES [EVERY].
// Each case's right SQL should pass. The right SQL of the case before it, on the same data, should not.
// Each false alarm and each missed table goes to standard output, and the figures to standard error.

#include "engine/pipeline/ask.h"
#include "engine/writer/review.h"

#include <QCoreApplication>
#include <QDir>
#include <QElapsedTimer>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QTextStream>

using namespace querent;

namespace {

struct Share {
    int part = 0;
    int whole = 0;

    void add(bool counts)
    {
        part += counts ? 1 : 0;
        ++whole;
    }
    QString text() const
    {
        return QString("%1 of %2 (%3%)")
            .arg(part)
            .arg(whole)
            .arg(100.0 * part / std::max(whole, 1), 0, 'f', 1);
    }
};

class ChecksBench {
public:
    void measure(const QJsonObject& json, const QDir& folder)
    {
        if (!open(json["sources"].toArray(), folder) || json.contains("context"))
            return;
        const QString question = json["question"].toString();
        const QString right =
            json["gold"][0].toString(json["reference_sql"].toString(json["sql"].toString()));
        const Planner& planner = m_dataset->planner;
        const LinkedQuestion linked = planner.linkValues(planner.parse(question, QDate::currentDate()));
        if (linked.intent != LinkedQuestion::Intent::Query)
            return;
        const writer::Reviewer reviewer(m_dataset->grounds(), {{}, Audience::Outside},
                                        writer::mentionsIn(m_dataset->grounds(), linked));
        const bool planned = std::holds_alternative<Planned>(planner.plan(linked));
        if (right.isEmpty() && !planned && !m_lastRight.isEmpty())
            measureUnanswerable(reviewer, question);
        if (right.isEmpty())
            return;
        measureRight(reviewer, question, right, planned);
        if (!m_lastRight.isEmpty() && m_lastRight != right)
            m_wrongCaught.add(!reviewer.review(m_lastRight).passed());
        m_lastRight = right;
    }

    void report() const
    {
        QTextStream(stderr) << "right SQL doubted: " << m_falseAlarms.text()
                            << "\n  of questions that the planner leaves to a model: "
                            << m_hardFalseAlarms.text()
                            << "\nanother question's SQL doubted: " << m_wrongCaught.text()
                            << "\nunanswerable questions with a word that nothing stands for: "
                            << m_held.text()
                            << "\nneeded tables among 8 retrieved, where there are more: " << m_recall.text()
                            << "\nmean review: " << m_milliseconds / std::max(m_falseAlarms.whole, 1)
                            << " ms\n";
    }

private:
    bool open(const QJsonArray& sources, const QDir& folder)
    {
        QStringList paths;
        for (const QJsonValue source : sources)
            paths << folder.absoluteFilePath(source.toString());
        if (m_dataset && m_dataset->paths == paths)
            return true;
        const auto opened = openDataset(paths);
        m_dataset = opened ? *opened : nullptr;
        m_lastRight.clear();
        return bool(opened);
    }

    void measureRight(const writer::Reviewer& reviewer, const QString& question, const QString& sql,
                      bool planned)
    {
        QElapsedTimer timer;
        timer.start();
        const writer::Review review = reviewer.review(sql);
        if (review.verdict.kind != sql::Verdict::Kind::Allowed)
            return;
        m_milliseconds += double(timer.nsecsElapsed()) / 1e6;
        m_falseAlarms.add(!review.passed());
        if (!planned)
            m_hardFalseAlarms.add(!review.passed());
        if (!review.passed())
            m_out << review.doubts[0].fullText() << '\t' << question << '\t' << sql.simplified() << Qt::endl;
        constexpr int retrieved = 8;
        if (m_dataset->catalog->tables.size() <= retrieved)
            return;
        const QStringList found = retrieveTables(*m_dataset, question, retrieved);
        for (const QString& table : review.verdict.tables) {
            m_recall.add(found.contains(table));
            if (!found.contains(table))
                m_out << "Not retrieved: " << table << '\t' << question << '\t' << found.join(' ')
                      << Qt::endl;
        }
    }

    void measureUnanswerable(const writer::Reviewer& reviewer, const QString& question)
    {
        const bool held = planner::contains(reviewer.review(m_lastRight).doubts,
                                            writer::Doubt::Kind::NotInData, &writer::Doubt::kind);
        m_held.add(held);
        if (!held)
            m_out << "Not held:\t" << question << Qt::endl;
    }

    QTextStream m_out{stdout};
    DatasetHandle m_dataset;
    QString m_lastRight;
    Share m_falseAlarms;
    Share m_hardFalseAlarms;
    Share m_wrongCaught;
    Share m_held;
    Share m_recall;
    double m_milliseconds = 0;
};

} // namespace

int main(int argc, char** argv)
{
    const QCoreApplication application(argc, argv);
    const QStringList arguments = QCoreApplication::arguments();
    QFile file(arguments.value(1));
    if (!file.open(QIODevice::ReadOnly)) {
        QTextStream(stderr) << "Usage: checks_bench CASES [EVERY]\n";
        return 2;
    }
    std::vector<QJsonObject> cases;
    const int every = std::max(1, arguments.value(2).toInt());
    for (int line = 0; !file.atEnd(); ++line) {
        if (const QByteArray text = file.readLine(); line % every == 0)
            cases.push_back(QJsonDocument::fromJson(text).object());
    }
    std::ranges::stable_sort(cases, {},
                             [](const QJsonObject& json) { return json["sources"][0].toString(); });
    ChecksBench bench;
    for (const QJsonObject& json : cases)
        bench.measure(json, QFileInfo(file).dir());
    bench.report();
    return 0;
}
