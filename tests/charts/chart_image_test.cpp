#include "charts/chart_image.h"
#include "charts/theme.h"
#include "tests/charts/example_specs.h"
#include "tests/support/test.h"

#include <QImage>
#include <QXmlStreamReader>

using namespace querent;

class ChartImageTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

private slots:
    void everyTypeDrawsItsSeries()
    {
        for (const auto& [name, spec] : test::exampleSpecs()) {
            const QString path = m_scratch.path(name + ".png");
            QVERIFY(saveChartImage(spec, path));
            const QImage image(path);
            int blue = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    blue += qBlue(image.pixel(x, y)) - qRed(image.pixel(x, y)) > 70;
            }
            QVERIFY2((blue > 40) == (name != "all zero"), name);
        }
    }

    void markupStaysTextInSvg()
    {
        ChartSpec spec = test::categorySpec(ChartType::Bar, {"<b>x</b>", "A & B"}, {{1, 2}});
        spec.title = "<script>1</script>";
        QFile file(m_scratch.path("chart.svg"));
        QVERIFY(saveChartImage(spec, file.fileName()));
        QVERIFY(file.open(QIODevice::ReadOnly));
        QStringList written;
        QXmlStreamReader svg(&file);
        while (!svg.atEnd()) {
            if (svg.readNext() == QXmlStreamReader::StartElement
                && (svg.name() == u"text" || svg.name() == u"title"))
                written << svg.readElementText();
        }
        QVERIFY2(!svg.hasError(), qPrintable(svg.errorString()));
        QCOMPARE(written.count(spec.title), 2);
        QVERIFY(written.contains("<b>x</b>") && written.contains("A & B"));
    }

    void aTableIsDrawnAsAPicture()
    {
        const ChartSpec table{.title = "Staff",
                              .columns = {{"Name", {"Ada", "Grace"}}, {"Age", {"36", "85"}, true}}};
        const auto image = drawChartImage(table, "staff.svg");
        QVERIFY(image);
        for (const char* text : {">Staff<", ">Name<", ">Grace<", ">85<"})
            QVERIFY2(std::get<QByteArray>(image->picture).contains(text), text);
    }

    void aRefusalSaysWhyAndLeavesTheEarlierFile()
    {
        const ChartSpec bars = test::categorySpec(ChartType::Bar, {"A"}, {{1}});
        const QString earlier = m_scratch.write("earlier.png", "kept");
        QVERIFY(
            saveChartImage({.type = ChartType::Table}, earlier).error().message.contains("nothing to draw"));
        QCOMPARE(QFileInfo(earlier).size(), 4);
        QVERIFY(saveChartImage(bars, m_scratch.path("chart.gif")).error().message.contains(".png or .svg"));
        QVERIFY(saveChartImage(bars, m_scratch.path("absent/chart.png")).error().message.contains("absent"));
    }
};

QUERENT_TEST(ChartImageTest)
#include "chart_image_test.moc"
