#include "charts/handout_file.h"
#include "tests/charts/example_specs.h"
#include "tests/support/test.h"

using namespace querent;

class HandoutTest : public QObject {
    Q_OBJECT

    static Handout handoutWith(int tiles, const QString& text)
    {
        const ChartSpec table{.columns = {{text, {text}}}};
        Handout handout{
            text, text, {{text, text, table, {text}, {text}}, {text, text, std::nullopt, {}, {text}}}};
        handout.tiles.resize(tiles, {text, text, test::categorySpec(ChartType::Bar, {text}, {{1}})});
        handout.tiles.back().picture->title = text;
        return handout;
    }

private slots:
    void tilesStandInPairsUnlessWide()
    {
        Handout handout = handoutWith(6, "a");
        handout.tiles[3].wide = true;
        QCOMPARE(handout.rows(), (std::vector<std::vector<std::size_t>>{{0, 1}, {2}, {3}, {4, 5}}));
    }

    void htmlIsOneFileInWhichTextStaysText()
    {
        const QByteArray page = *handoutHtml(handoutWith(3, "\"><script>%3</script>"));
        QVERIFY(!page.contains("<script") && !page.contains("http:"));
        QCOMPARE(page.count("&quot;&gt;&lt;script&gt;%3"), 15);
        QCOMPARE(page.count("src=\"data:image/svg+xml"), 1);
    }

    void aPdfGoesOnToFurtherPages()
    {
        QCOMPARE(handoutPdf(handoutWith(4, "a"))->count("/Type /Page\n"), 1);
        QCOMPARE(handoutPdf(handoutWith(12, "a"))->count("/Type /Page\n"), 2);
    }
};

QUERENT_TEST(HandoutTest)
#include "handout_test.moc"
