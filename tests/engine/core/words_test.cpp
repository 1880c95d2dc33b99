#include "engine/core/words.h"
#include "tests/support/test.h"

using namespace querent;

class WordsTest : public QObject {
    Q_OBJECT

private slots:
    void foldsCaseAccentsAndSigns()
    {
        QCOMPARE(foldText(u"AC/DC"), "acdc");
        QCOMPARE(foldText(u"@Az_[09]`{"), "az09");
        QCOMPARE(foldText(u"São Paulo 2"), "saopaulo2");
        QCOMPARE(foldText(u"東京"), QString("東京"));
    }

    void splitsNames()
    {
        QCOMPARE(splitName(u"InvoiceLine_ID2"), QStringList({"invoice", "line", "id", "2"}));
        QCOMPARE(splitName(u"GDPGrowth"), QStringList({"gdp", "growth"}));
        QCOMPARE(splitName(u"userIDs"), QStringList({"user", "ids"}));
        QVERIFY(splitName(u"__").isEmpty());
    }

    void speaksNames()
    {
        QCOMPARE(spokenName(u"MonthlyIncome"), "monthly income");
        QCOMPARE(spokenName(u"GDP per head"), "GDP per head");
        QCOMPARE(spokenName(u"%"), "%");
    }

    void inflectsNouns()
    {
        for (const QString& pair : QString("order:orders city:cities day:days box:boxes address:addresses "
                                           "status:statuses person:people movie:movies series:series")
                                       .split(' ')) {
            const QString one = pair.section(':', 0, 0);
            const QString many = pair.section(':', 1);
            QCOMPARE(plural(one), many);
            QCOMPARE(plural(many), many);
            QCOMPARE(singular(many), one);
            QCOMPARE(singular(one), one);
        }
    }

    void countsSlips()
    {
        QCOMPARE(editDistance(u"price", u"price", 2), 0);
        QCOMPARE(editDistance(u"price", u"pirce", 2), 1);
        QCOMPARE(editDistance(u"price", u"prise", 2), 1);
        QCOMPARE(editDistance(u"price", u"pie", 2), 2);
        QCOMPARE(editDistance(u"price", u"total", 2), 3);
        QCOMPARE(editDistance(u"", u"total", 1), 2);
    }

    void allowsLongerWordsMoreSlips()
    {
        QCOMPARE(QList({allowedTypos(4), allowedTypos(5), allowedTypos(9), allowedTypos(10)}),
                 QList({0, 1, 1, 2}));
    }

    void listsInWords()
    {
        QCOMPARE(listInWords({}), "");
        QCOMPARE(listInWords({"a"}), "a");
        QCOMPARE(listInWords({"a", "%1", "c"}), "a, %1 and c");
    }
};

QUERENT_TEST(WordsTest)
#include "words_test.moc"
