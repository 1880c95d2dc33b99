#include "charts/chart_image.h"
#include "charts/theme.h"
#include "tests/charts/example_specs.h"
#include "tests/support/test.h"

#include <QImage>
#include <QXmlStreamReader>

#include <future>
#include <thread>

using namespace querent;

class ChartImageTest : public QObject {
    Q_OBJECT

    test::Scratch m_scratch;

private slots:
    /// QUERENT_SHOTS names a folder in which to keep the pictures, for looking at.
    void everyTypeDrawsItsSeries_data()
    {
        QTest::addColumn<bool>("dark");
        QTest::newRow("light") << false;
        QTest::newRow("dark") << true;
    }

    void everyTypeDrawsItsSeries()
    {
        QFETCH(bool, dark);
        const Appearance appearance = dark ? Appearance::Dark : Appearance::Light;
        for (const auto& [name, spec] : test::exampleSpecs()) {
            const QImage image = drawChart(spec, {{480, 300}, appearance})->pixels();
            if (const QString folder = qEnvironmentVariable("QUERENT_SHOTS"); !folder.isEmpty())
                image.save(QString("%1/%2 %3.png").arg(folder, QTest::currentDataTag(), name));
            QCOMPARE(image.pixelColor(0, 0), themeOf(appearance).surface);
            int blue = 0;
            for (int y = 0; y < image.height(); ++y) {
                for (int x = 0; x < image.width(); ++x)
                    blue += qBlue(image.pixel(x, y)) - qRed(image.pixel(x, y)) > 70;
            }
            QVERIFY2((blue > 40) == (name != "all zero"), name);
        }
    }

    void aWorkerGetsTheSameImage()
    {
        const ChartSpec spec = test::monthlySpec(ChartType::Line, 24, 2);
        auto image = std::async(std::launch::async, [&] { return *chartImage(spec, ImageFormat::Png); });
        QTRY_VERIFY(image.wait_for(std::chrono::seconds(0)) == std::future_status::ready);
        QCOMPARE(image.get(), *chartImage(spec, ImageFormat::Png));
    }

    void aWorkerCanBeStoppedWhileThisThreadWaitsForIt()
    {
        std::optional<Error::Kind> outcome;
        std::jthread worker([&](const std::stop_token& stop) {
            outcome = drawChart(test::scatterSpec(9), {}, stop).error().kind;
        });
        worker.request_stop();
        worker.join();
        QCOMPARE(outcome, Error::Kind::Cancelled);
    }

    void aPdfIsOnePageOfVectors()
    {
        const QByteArray pdf = *chartImage(test::scatterSpec(50), ImageFormat::Pdf);
        QVERIFY(pdf.startsWith("%PDF") && pdf.trimmed().endsWith("%%EOF"));
        QCOMPARE(pdf.count("/Type /Page\n"), 1);
        QVERIFY(pdf.contains("/MediaBox [0 0 720") && !pdf.contains("/Subtype /Image"));
    }

    void markupStaysTextInSvg()
    {
        ChartSpec spec = test::categorySpec(ChartType::Bar, {"<b>x</b>", "A & B", "\x01"}, {{1, 2, 3}});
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
        const auto image = chartImage(table, ImageFormat::Svg);
        QVERIFY(image);
        for (const char* text : {">Staff<", ">Name<", ">Grace<", ">85<"})
            QVERIFY2(image->contains(text), text);
    }

    void aRefusalSaysWhyAndLeavesTheEarlierFile()
    {
        const ChartSpec bars = test::categorySpec(ChartType::Bar, {"A"}, {{1}});
        const QString earlier = m_scratch.write("earlier.png", "kept");
        QVERIFY(
            saveChartImage({.type = ChartType::Table}, earlier).error().message.contains("nothing to draw"));
        QCOMPARE(QFileInfo(earlier).size(), 4);
        QVERIFY(
            saveChartImage(bars, m_scratch.path("chart.gif")).error().message.contains(".png, .svg or .pdf"));
        QVERIFY(saveChartImage(bars, m_scratch.path("absent/chart.png")).error().message.contains("absent"));
    }
};

QUERENT_TEST(ChartImageTest)
#include "chart_image_test.moc"
