#include "tests/app/served.h"

#include <QDirIterator>
#include <QImage>
#include <QJsonArray>

using namespace querent::test;

class HttpApiTest : public QObject {
    Q_OBJECT

    Program program;
    Served served{program, {"sales.csv"}};

    QByteArray traceOf(const QString& question) const
    {
        return "/traces/" + served.post("/query", {{"question", question}})["trace_id"].toString().toLatin1();
    }

    static double firstFigure(const HttpReply& reply)
    {
        return reply["rows"][0][reply["columns"].toArray().last().toString()].toDouble(-1);
    }

    static int uploadedFiles()
    {
        int count = 0;
        for (QDirIterator file(qEnvironmentVariable("QUERENT_HOME"), {"stock*"}, QDir::Files,
                               QDirIterator::Subdirectories);
             file.hasNext(); file.next())
            ++count;
        return count;
    }

    static bool isCached(const QString& cache, const QByteArray& file)
    {
        const QDir folder(qEnvironmentVariable("QUERENT_HOME") + "/cache/" + cache);
        return std::ranges::any_of(folder.entryInfoList(QDir::Files), [&](const QFileInfo& entry) {
            QFile cached(entry.filePath());
            return cached.open(QIODevice::ReadOnly) && cached.readLine().contains('/' + file);
        });
    }

private slots:
    void answersAsTheCommandLineDoes()
    {
        const QJsonDocument printed =
            program.run({"ask", "sales.csv", "-q", "amount by region", "--json"}).json();
        const HttpReply reply = served.post("/query", {{"question", "amount by region"}});
        QCOMPARE(reply.code, 200);
        QCOMPARE(reply["row_count"], 3);
        for (const char* field : {"status", "sql", "rows", "headline", "takeaways", "chart"})
            QCOMPARE(reply[field], printed[field]);
    }

    void guardsAndLimitsSql()
    {
        QCOMPARE(served.post("/query", {{"sql", "delete from sales"}})["status"], "blocked");
        QCOMPARE(served.post("/query", {{"sql", "select * from 'sales.csv'"}})["success"], false);
        const HttpReply cut = served.post("/query", {{"sql", "select * from sales"}, {"max_rows", 2}});
        QCOMPARE(cut["row_count"], 2);
        QCOMPARE(cut["truncated"], true);
        QCOMPARE(served.post("/validate-sql", {{"sql", "select amount from sales"}})["kind"], "allowed");
        QCOMPARE(served.post("/validate-sql", {{"sql", "drop table sales"}})["kind"], "blocked");
        VERIFY_HOLDS(served.post("/validate-sql", {{"sql", "select amont from sales"}})["reason"].toString(),
                     "amount");
    }

    void keepsConversationsApartAndAcrossRestarts()
    {
        served.post("/query", {{"question", "total amount in 2023"}, {"conversation", "a"}});
        served.post("/query", {{"question", "total amount in 2024"}, {"conversation", "b"}});
        QCOMPARE(firstFigure(served.post("/query", {{"question", "only North"}, {"conversation", "a"}})), 10);
        const Served restarted(program, {"sales.csv"});
        QCOMPARE(firstFigure(restarted.post("/query", {{"question", "only North"}, {"conversation", "b"}})),
                 20);
        QCOMPARE(served.call("GET /traces?conversation=a")["traces"].toArray().size(), 2);
    }

    void seesAChangedFile()
    {
        program.scratch.write("live.csv", "item,amount\nA,1\nB,2\n");
        const Served live(program, {"live.csv"});
        QCOMPARE(firstFigure(live.post("/query", {{"question", "total amount"}})), 3);
        program.scratch.write("live.csv", "item,amount\nA,1\nB,2\nC,4\n");
        QCOMPARE(live.call("GET /schema")["tables"][0]["row_count"], 3);
        QCOMPARE(firstFigure(live.post("/query", {{"question", "total amount"}})), 7);
    }

    void aRepeatedQueryKeepsItsLimitsAndItsChance()
    {
        for (const int most : {2, 4, 2, 4}) {
            const HttpReply reply =
                served.post("/query", {{"sql", "select amount from sales"}, {"max_rows", most}});
            QCOMPARE(reply["row_count"], most);
            QCOMPARE(reply["truncated"], most < 4);
        }
        const QJsonObject lots{{"sql", "select random()"}};
        QVERIFY(served.post("/query", lots)["rows"] != served.post("/query", lots)["rows"]);
    }

    void streamsNodesAndThenTheAnswer()
    {
        const HttpReply reply = served.post("/query", {{"question", "amount by region"}, {"stream", true}});
        VERIFY_HOLDS(reply.head, "text/event-stream");
        QCOMPARE(reply.body.count("event: node\n"), 16);
        QVERIFY(reply.body.lastIndexOf("event: node")
                < reply.body.indexOf("event: answer\ndata: {\"status\":\"answered\""));
    }

    void drawsCharts()
    {
        const QByteArray trace = traceOf("amount by region");
        QVERIFY(!QImage::fromData(served.call("GET " + trace + "/chart").body, "png").isNull());
        VERIFY_HOLDS(served.call("GET " + trace + "/chart?format=svg").body, "North");
        QVERIFY(served.call("GET " + trace + "/chart?format=pdf").body.startsWith("%PDF"));
        QCOMPARE(served.call("GET " + traceOf("weather on Mars") + "/chart").code, 409);
    }

    void drawsAChartFromTheDataAsItIsNow_data()
    {
        QTest::addColumn<QString>("file");
        QTest::newRow("imported") << "kept.csv";
        QTest::newRow("read in place") << "kept.sqlite";
    }

    void drawsAChartFromTheDataAsItIsNow()
    {
        QFETCH(const QString, file);
        const auto write = [&](const QString& item) {
            if (file.endsWith(".csv"))
                return void(program.scratch.write(file, "item,amount\nTea,1\n" + item.toUtf8() + ",2\n"));
            program.scratch.sqlite(
                file, "CREATE TABLE IF NOT EXISTS kept (item TEXT, amount REAL);\nDELETE FROM kept;\n"
                      "INSERT INTO kept VALUES ('Tea', 1), ('"
                          + item + "', 2)");
        };
        write("Cocoa");
        const Served live(program, {file});
        const QByteArray chart =
            "GET /traces/"
            + live.post("/query", {{"question", "amount by item"}})["trace_id"].toString().toLatin1()
            + "/chart?format=svg";
        VERIFY_HOLDS(live.call(chart).body, "Cocoa");
        write("Coffee");
        VERIFY_HOLDS(live.call(chart).body, "Coffee");
    }

    void keepsTracesAndFeedback()
    {
        const QByteArray trace = traceOf("average amount");
        QCOMPARE(served.post(trace + "/feedback", {{"rating", "down"}, {"note", "Too low"}}).code, 204);
        const HttpReply shown = served.call("GET " + trace);
        QCOMPARE(shown["channel"], "http");
        QCOMPARE(shown["feedback"]["note"], "Too low");
        QCOMPARE(served.call("GET /traces?search=average&limit=1")["traces"][0]["id"], shown["id"]);

        const Served other(program, {"sales.sqlite"});
        QCOMPARE(other.call("GET " + trace).code, 404);
        QCOMPARE(other.call("GET /traces")["traces"], QJsonArray());
    }

    void answersAboutUploadsUntilTheyAreDeleted()
    {
        const HttpReply made = served.call("POST /uploads?name=stock.csv", "item,units\nNail,5\nScrew,6\n");
        QCOMPARE(made.code, 201);
        QCOMPARE(made["schema"]["tables"][0]["receipt"]["file"], "stock.csv");
        const QByteArray id = made["id"].toString().toLatin1();
        const QJsonObject question{{"question", "total units"}, {"source", made["id"]}};
        QCOMPARE(firstFigure(served.post("/query", question)), 11);
        QCOMPARE(served.call("GET /schema?source=" + id)["tables"][0]["name"], "stock");
        QCOMPARE(uploadedFiles(), 1);
        QCOMPARE(served.call("DELETE /uploads/" + id).code, 204);
        QCOMPARE(served.post("/query", question).code, 404);
        QCOMPARE(uploadedFiles(), 0);
    }

    void takesADatabaseInAFormAndClearsUpOnLeaving()
    {
        Served bare(program, {});
        QCOMPARE(bare.call("GET /schema").code, 400);
        const HttpReply made =
            bare.call("POST /uploads",
                      "--x\r\nContent-Disposition: form-data; name=\"file\"; filename=\"stock.db\"\r\n\r\n"
                          + program.files()["sales.sqlite"] + "\r\n--x--\r\n",
                      "Content-Type: multipart/form-data; boundary=x\r\n");
        QCOMPARE(firstFigure(bare.post("/query", {{"question", "total amount"}, {"source", made["id"]}})),
                 42);
        bare.process.terminate();
        QCOMPARE(Program::finish(bare.process).status, 0);
        QCOMPARE(uploadedFiles(), 0);
    }

    void leavesNoCacheOfAnUpload_data()
    {
        QTest::addColumn<bool>("deletes");
        QTest::addColumn<bool>("waitsForCache");
        QTest::newRow("deleted once it is cached") << true << true;
        QTest::newRow("deleted before it is cached") << true << false;
        QTest::newRow("server ended once it is cached") << false << true;
        QTest::newRow("server ended before it is cached") << false << false;
    }

    void leavesNoCacheOfAnUpload()
    {
        QFETCH(bool, deletes);
        QFETCH(bool, waitsForCache);
        // Smaller files are not cached.
        const QByteArray rows = "item,units\n" + QByteArray("Nail,5\nScrew,6\n").repeated(80'000);
        Served server(program, {program.scratch.write("kept.csv", rows)});
        const HttpReply made = server.call("POST /uploads?name=sent.csv", rows);
        QCOMPARE(firstFigure(server.post("/query", {{"question", "total units"}, {"source", made["id"]}})),
                 880'000);
        if (waitsForCache)
            QTRY_VERIFY(isCached("tables", "sent.csv") && isCached("catalogs", "sent.csv"));
        if (deletes) {
            QCOMPARE(server.call("DELETE /uploads/" + made["id"].toString().toLatin1()).code, 204);
            QVERIFY(!isCached("tables", "sent.csv") && !isCached("catalogs", "sent.csv"));
        }
        server.process.terminate();
        QCOMPARE(Program::finish(server.process).status, 0);
        for (const char* cache : {"tables", "catalogs"}) {
            QVERIFY(!isCached(cache, "sent.csv"));
            QVERIFY(isCached(cache, "kept.csv"));
        }
    }

    void servesEveryOperationThatItDescribes()
    {
        const QJsonObject paths = served.call("GET /openapi.json")["paths"].toObject();
        QVERIFY(paths.contains("/query"));
        for (const QString& path : paths.keys()) {
            const QByteArray methods = paths[path].toObject().keys().join(", ").toUpper().toLatin1();
            VERIFY_HOLDS(served.call("PUT " + path.toLatin1().replace("{id}", "1")).head,
                         "Allow: " + methods);
        }
    }
};

QUERENT_TEST(HttpApiTest)
#include "http_api_test.moc"
