#include "engine/models/download.h"
#include "tests/support/environment.h"
#include "tests/support/fake_service.h"
#include "tests/support/test.h"

#include <QCryptographicHash>

#include <future>

using namespace querent;
using test::FakeService;

class DownloadTest : public QObject {
    Q_OBJECT

    using Responder = std::function<QByteArray(const test::HttpRequest&)>;

    struct Hub {
        explicit Hub(Responder respond) : server(std::move(respond)) {}

        test::LoopbackServer server;
        test::Scratch folder;
        test::Environment environment{{"HF_ENDPOINT", server.address() + '/'},
                                      {"QUERENT_MODELS", folder.path().toUtf8()}};
    };

    static QByteArray content() { return QByteArray("0123456789abcdefghi").repeated(500'000); }

    static HubFile file()
    {
        return {"owner/name", "onnx/model.bin", content().size(),
                QCryptographicHash::hash(content(), QCryptographicHash::Sha256).toHex()};
    }

    /// Redirects to a store that does ranges, as Hugging Face does.
    static QByteArray asTheHub(const test::HttpRequest& request)
    {
        if (request.target == "/owner/name/resolve/main/onnx/model.bin")
            return FakeService::http(302, "Found", "Location: /store\r\n");
        const int from = request.headers["range"].mid(6).replace("-", "").toInt();
        return FakeService::http(request.target != "/store" ? 404
                                 : from > 0                 ? 206
                                                            : 200,
                                 content().mid(from));
    }

    static bool holdsContent()
    {
        QFile stored(downloadedPath(file()));
        return stored.open(QIODevice::ReadOnly) && stored.readAll() == content();
    }

private slots:
    void fetchesOnceWithProgress()
    {
        const Hub hub(asTheHub);
        QCOMPARE(bytesToDownload({file()}), content().size());
        QList<qint64> progress;
        QVERIFY(download({file()}, [&](qint64 done, qint64) { progress << done; }, {}));
        QVERIFY(holdsContent());
        QVERIFY(progress.size() > 1 && std::ranges::is_sorted(progress));
        QCOMPARE(progress.last(), content().size());
        QVERIFY(download({file()}, {}, {}));
        QCOMPARE(hub.server.requests().size(), 2);
        QVERIFY(removeDownloads({file()}) && !isBegun(file()));
    }

    void goesOnFromWhereItWasStopped()
    {
        const Hub hub([](const test::HttpRequest& request) { return asTheHub(request).left(5'000'000); });
        std::stop_source stop;
        const Status stopped = download(
            {file()}, [&](qint64, qint64) { stop.request_stop(); }, stop.get_token());
        QCOMPARE(stopped.error().kind, Error::Kind::Cancelled);
        QVERIFY(isBegun(file()) && !QFile::exists(downloadedPath(file())));
        const qint64 held = content().size() - bytesToDownload({file()});
        QVERIFY(download({file()}, {}, {}) && holdsContent());
        QCOMPARE(hub.server.requests().at(3).headers["range"], QString("bytes=%1-").arg(held));
    }

    void outlastsBrokenConnections()
    {
        const Hub hub([](const test::HttpRequest& request) { return asTheHub(request).left(2'000'000); });
        QVERIFY(download({file()}, {}, {}) && holdsContent());
    }

    void mendsWhatAnEarlierTryLeft_data()
    {
        QTest::addColumn<QByteArray>("left");
        QTest::addColumn<bool>("doesRanges");
        QTest::newRow("a server without ranges") << content().first(1000) << false;
        QTest::newRow("a damaged part") << QByteArray(1000, 'x') << true;
        QTest::newRow("too much") << QByteArray(content() + "more") << true;
        QTest::newRow("all of it") << content() << true;
    }

    void mendsWhatAnEarlierTryLeft()
    {
        QFETCH(QByteArray, left);
        QFETCH(bool, doesRanges);
        const Hub hub([=](const auto& request) {
            return doesRanges ? asTheHub(request) : FakeService::http(200, content());
        });
        hub.folder.write("owner/name/onnx/model.bin.part", left);
        QVERIFY(download({file()}, {}, {}) && holdsContent());
    }

    void usesNothingThatIsWrong_data()
    {
        QTest::addColumn<QByteArray>("response");
        QTest::addColumn<QString>("cause");
        QTest::newRow("altered") << FakeService::http(200, content().replace(5, 1, "!")) << "checksum";
        QTest::newRow("longer") << FakeService::http(200, content() + "!") << "checksum";
        QTest::newRow("a portal's page") << FakeService::http(200, "<html>Log in</html>") << "checksum";
        QTest::newRow("forbidden") << FakeService::http(403, "No") << "HTTP 403";
    }

    void usesNothingThatIsWrong()
    {
        QFETCH(QByteArray, response);
        QFETCH(QString, cause);
        const Hub hub([&](const auto&) { return response; });
        const Status done = download({file()}, {}, {});
        QVERIFY(!done);
        QVERIFY2(done.error().message.contains(cause), qPrintable(done.error().message));
        QVERIFY(!isBegun(file()));
    }

    void asksForNothingWithoutRoom()
    {
        const Hub hub(asTheHub);
        QVERIFY(download({{"owner/name", "vast", qint64(1) << 52}}, {}, {})
                    .error()
                    .message.contains("free space"));
        QVERIFY(hub.server.requests().isEmpty());
    }

    void twoAtOnceShareOneTransfer()
    {
        const Hub hub(asTheHub);
        auto other = std::async(std::launch::async, [] { return download({file()}, {}, {}); });
        QVERIFY(download({file()}, {}, {}) && other.get() && holdsContent());
        QCOMPARE(hub.server.requests().size(), 2);
    }
};

QUERENT_TEST(DownloadTest)
#include "download_test.moc"
