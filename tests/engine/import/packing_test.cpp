#include "engine/import/cells/moment.h"
#include "engine/import/formats/splitter.h"
#include "tests/support/test.h"

#include <QRandomGenerator>

using namespace querent;
using namespace querent::files;

/// Lines and cells that take a short way must come back as those that do not.
class PackingTest : public QObject {
    Q_OBJECT

private slots:
    void cellsComeBackAsTheyWereWritten_data()
    {
        QTest::addColumn<char>("separator");
        QTest::addColumn<QByteArray>("lineEnd");
        QTest::addColumn<int>("oddOneIn");
        for (const int oddOneIn : {3, 300}) {
            QTest::addRow("commas, %d", oddOneIn) << ',' << QByteArray("\n") << oddOneIn;
            QTest::addRow("tabs from Windows, %d", oddOneIn) << '\t' << QByteArray("\r\n") << oddOneIn;
            QTest::addRow("returns alone, %d", oddOneIn) << ';' << QByteArray("\r") << oddOneIn;
        }
    }

    void cellsComeBackAsTheyWereWritten()
    {
        QFETCH(char, separator);
        QFETCH(QByteArray, lineEnd);
        QFETCH(int, oddOneIn);
        const QByteArrayList plain{"",           "7",          "-0",           "0.50",
                                   "-12.345",    "007",        "123456789012", "1.",
                                   "2024-02-29", "0000-01-01", "2023-02-29",   "2024-13-01",
                                   "2024-1a-01", "-",          "a b",          "aéb"};
        const QList<std::pair<QByteArray, QByteArray>> odd{
            {" x", "x"},          {"x ", "x"},      {" ", ""},
            {"é", "é"},           {"x\u00a0", "x"}, {"\"a\"\"b\"", "a\"b"},
            {"\"a\nb\"", "a\nb"}, {"'=1", "=1"}};
        QRandomGenerator chance(oddOneIn);
        QByteArray text;
        QList<QByteArrayList> rows(5'000);
        for (QByteArrayList& row : rows) {
            // Of all lengths, so that every sort of cell comes to lie across the end of a stride.
            row << QByteArray(chance.bounded(1, 140), 'w');
            text += row.first();
            for (int more = chance.bounded(12); more > 0; --more) {
                const QByteArray& usual = plain[chance.bounded(plain.size())];
                const auto [written, meant] =
                    chance.bounded(oddOneIn) == 0 ? odd[chance.bounded(odd.size())] : std::pair(usual, usual);
                text += separator + written;
                row << meant;
            }
            text += lineEnd;
        }

        GridWriter writer;
        Splitter splitter({.separator = separator, .escapesFormulas = true}, Splitter::Quotes::Strict,
                          writer);
        QVERIFY(splitter.feed(text.toStdString()) && splitter.finish());
        const Result<Grid> grid = writer.take();
        QCOMPARE(grid->rowCount(), rows.size());
        for (const Row& row : rowsOf(grid->stretches())) {
            QByteArrayList cells;
            for (std::size_t column = 0; column < row.size(); ++column)
                cells << row[column].toString().toUtf8();
            QCOMPARE(cells, rows[row.index()]);
        }
    }

    void isoDaysAreThoseOfTheCalendar()
    {
        std::array<char, 10> room{};
        for (const int year : {0, 1, 999, 1900, 1969, 2000, 2023, 2024, 9999}) {
            for (int digits = 0; digits < 1400; ++digits) {
                const QDate date(year, digits / 100, digits % 100);
                const std::string text =
                    QString::asprintf("%04d-%02d-%02d", year, digits / 100, digits % 100).toStdString();
                const std::int32_t day = readIsoDay(text);
                QCOMPARE(day == noDay ? QDate() : dateOfDay(day), date);
                QVERIFY(day == noDay || spellIsoDay(day, room) == text);
            }
        }
    }
};

QUERENT_TEST(PackingTest)
#include "packing_test.moc"
