#include "tests/engine/planner/outfitter.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace querent;

namespace {

QStringList vocabularyPhrases()
{
    QString text;
    for (const char* file : {"cues", "charts", "grains", "numbers", "scales"})
        text += test::projectText(QString("resources/vocabulary/%1.txt").arg(file));
    text.remove(QRegularExpression("^(#.*|\\w+:)", QRegularExpression::MultilineOption));
    return text.split(QRegularExpression("\\s*[,\n]\\s*"), Qt::SkipEmptyParts);
}

/// Seeded nonsense, in which the data's own words are common enough that much of it is planned.
class Babbler {
public:
    explicit Babbler(const Source& source)
    {
        QStringList names;
        for (const TableSchema& table : source.tables()) {
            names << table.name;
            for (const auto& column : table.columns)
                names << column.name;
        }
        const QStringList joiners =
            QString("by,per,and,or,not,with,without,in,top,average,total,how many,share "
                    "of,over,vs,growth,each,most,than,median,running,why,only,them")
                .split(',');
        const QStringList values =
            QString("France,Web,Kayak,Sam "
                    "Reed,O'Neil,Harbour,North,Camping,Cancelled,Workshop,revenue,bulky,'a%_\\',\"")
                .split(',');
        const QStringList figures = QString("0,1,3,-2,2.5,50%,$100,99999999999999999999,2023,March,Q1 "
                                            "2024,2024-02-29,last month,ytd,month,year,week,FY2024")
                                        .split(',');
        m_pools = {names, names, names, joiners, joiners, values, figures, vocabularyPhrases()};
    }

    QString question()
    {
        QStringList words;
        for (int left = m_random.bounded(1, 8); left > 0; --left)
            words << anyOf(anyOf(m_pools));
        return words.join(' ');
    }

private:
    template <typename Item>
    const Item& anyOf(const QList<Item>& items)
    {
        return items[m_random.bounded(items.size())];
    }

    QRandomGenerator m_random{4};
    QList<QStringList> m_pools;
};

QString whyNotRun(const Source& source, const QString& sql)
{
    const sql::Verdict verdict = source.check(sql);
    if (verdict.kind != sql::Verdict::Kind::Allowed)
        return "refused: " + verdict.reason;
    const Result<ResultTable> rows = source.run(sql, {}, {});
    return rows ? QString() : "failed: " + rows.error().message;
}

} // namespace

class RandomWordsTest : public QObject {
    Q_OBJECT

private slots:
    void whateverIsPlannedRuns()
    {
        constexpr int questions = 3000;
        int faults = 0;
        for (const DatasetHandle& dataset : test::Outfitter::shared().datasets()) {
            const Planner& planner = dataset->planner;
            const Source& source = *dataset->opened.source;
            Babbler babbler(source);
            PlanHandle last;
            int plans = 0;
            for (int asked = 0; asked < questions; ++asked) {
                const QString question = babbler.question();
                const PlanHandle previous = asked % 2 == 0 ? PlanHandle() : last;
                const PlanOutcome outcome = planner.plan(
                    planner.linkValues(planner.parse(question, test::Outfitter::today())), previous);
                const Planned* planned = std::get_if<Planned>(&outcome);
                if (!planned)
                    continue;
                ++plans;
                last = planned->plan;
                if (const QString fault = whyNotRun(source, planned->sql); !fault.isEmpty()) {
                    ++faults;
                    qWarning().noquote()
                        << question << '|' << planned->sql.simplified() << '|' << fault.simplified();
                }
            }
            QVERIFY(plans > questions / 20);
        }
        QCOMPARE(faults, 0);
    }
};

QUERENT_TEST(RandomWordsTest)
#include "random_words_test.moc"
