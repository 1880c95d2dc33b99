#include "tests/properties/planner_cases.h"

#include <QRandomGenerator>
#include <QRegularExpression>

using namespace querent;

namespace {

/// What an answer says, apart from the names of its columns and the order of rows that tie.
QString gist(const Answer& answer)
{
    if (!answer.table)
        return {};
    QStringList rows;
    for (std::size_t row = 0; row < answer.table->rowCount(); ++row) {
        QStringList cells;
        for (const ResultColumn& column : answer.table->columns) {
            const std::optional<double> number = toNumber(column.values[row]);
            cells << (number ? QString::number(*number, 'g', 9) : toText(column.values[row]));
        }
        rows << cells.join('|');
    }
    rows.sort();
    return '{' + rows.join(" / ") + '}';
}

/// Sorted, since a headline may list rows in their file's order.
QStringList wordsOf(const QString& headline)
{
    QStringList words = headline.split(QRegularExpression("[ ,]+"));
    words.sort();
    return words;
}

Answer lastAnswer(const DatasetHandle& dataset, const QStringList& conversation)
{
    Answer answer;
    for (const QString& question : conversation) {
        answer = test::askPlanner(dataset, question, answer.plan);
        if (!answer.table)
            break;
    }
    return answer;
}

} // namespace

/// Asks the planner's cases of its test data, and of copies that say the same in another way.
class SameAnswersTest : public QObject {
    Q_OBJECT

    /// `edit` is given each file's lines, of which the first is the header. The glossary is one line.
    DatasetHandle copyOfData(const QString& folder, const std::function<void(QStringList&)>& edit) const
    {
        for (const QFileInfo& file :
             QDir(test::projectPath("tests/engine/planner/data/tables")).entryInfoList(QDir::Files)) {
            const QString text = test::projectText(file.filePath()).trimmed();
            QStringList lines = file.suffix() == u"csv" ? text.split('\n') : QStringList(text);
            edit(lines);
            m_scratch.write(folder + '/' + file.fileName(), lines.join('\n').toUtf8());
        }
        return *openDataset({m_scratch.path(folder)});
    }

    test::Scratch m_scratch;
    QList<std::pair<QStringList, Answer>> m_original;

private slots:
    void initTestCase()
    {
        const DatasetHandle dataset = copyOfData("original", [](QStringList&) {});
        for (const QStringList& conversation : test::plannerCases()) {
            const Answer answer = lastAnswer(dataset, conversation);
            const bool describesTheSchema = answer.table && answer.sql.isEmpty();
            if (!describesTheSchema)
                m_original.append({conversation, answer});
        }
        QVERIFY(m_original.size() > 100);
    }

    void shufflingRowsChangesNoAnswer()
    {
        QRandomGenerator random(7);
        const DatasetHandle shuffled = copyOfData(
            "shuffled", [&](QStringList& lines) { std::shuffle(lines.begin() + 1, lines.end(), random); });
        int changed = 0;
        for (const auto& [conversation, before] : m_original) {
            const Answer after = lastAnswer(shuffled, conversation);
            // "The first 3 rows" asks for the file's order, so only the query must stay the same.
            const bool byPosition = before.sql.contains("LIMIT") && !before.sql.contains("ORDER BY");
            if (byPosition
                    ? after.sql != before.sql
                    : gist(after) != gist(before) || wordsOf(after.headline) != wordsOf(before.headline)) {
                qWarning().noquote() << test::transcript(before) << "\nbecame" << test::transcript(after);
                ++changed;
            }
        }
        QCOMPARE(changed, 0);
    }

    void renamingColumnsChangesNoAnswer_data()
    {
        QTest::addColumn<QString>("renames");
        QTest::newRow("synonyms") << "qty=quantity dept=department salary=wage country=nation "
                                     "customer_name=client_name employee_name=staff_name hiredate=date_hired "
                                     "email=email_address";
        QTest::newRow("synonyms of dates and targets") << "ship_date=shipped_on revenue_target=revenue_goal";
        QTest::newRow("spellings") << "qty=QTY unit_price=UnitPrice list_price=listPrice order_date=OrderDt "
                                      "store_name=STORE_NM category=Category FloorArea=floor_area "
                                      "customer_name=cust_name product_name=ProductName freight=freight_amt";
    }

    /// A reading may now be held for the user to confirm, but seldom, and no other result may be given.
    void renamingColumnsChangesNoAnswer()
    {
        QFETCH(const QString, renames);
        const DatasetHandle renamed = copyOfData(QTest::currentDataTag(), [&](QStringList& lines) {
            for (const QString& rename : renames.split(' '))
                lines[0].replace(QRegularExpression("\\b" + rename.section('=', 0, 0) + "\\b"),
                                 rename.section('=', 1));
        });
        int changed = 0;
        int held = 0;
        for (const auto& [conversation, before] : m_original) {
            const Answer after = lastAnswer(renamed, conversation);
            if (!before.table || gist(after) == gist(before))
                continue;
            qInfo().noquote() << test::transcript(before) << "\nbecame" << test::transcript(after);
            ++(after.table ? changed : held);
        }
        QCOMPARE(changed, 0);
        QVERIFY2(held <= m_original.size() / 20, qPrintable(QString::number(held)));
    }
};

QUERENT_TEST(SameAnswersTest)
#include "same_answers_test.moc"
