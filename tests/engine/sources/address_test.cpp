#include "engine/sources/server/address.h"
#include "tests/support/test.h"

using namespace querent;

class AddressTest : public QObject {
    Q_OBJECT

private slots:
    void dropsThePassword_data()
    {
        QTest::addColumn<QString>("source");
        QTest::addColumn<QString>("shown");
        QTest::addColumn<QString>("password");
        const auto row = [](const char* source, const char* shown, const char* password) {
            QTest::newRow(source) << source << shown << password;
        };
        row("postgresql://ann:word@db:5433/sales", "postgresql://ann@db:5433/sales", "word");
        row("mysql://ann:a@b/c#d?e:f@db/sales", "mysql://ann@db/sales", "a@b/c#d?e:f");
        row("mysql://ann:a%40b@[::1]/sales", "mysql://ann@[::1]/sales", "a@b");
        row("postgres://db/sales?password=word&sslmode=require", "postgres://db/sales?sslmode=require",
            "word");
        row("postgres://db:5432/sales?user=ann@corp&password=a@b", "postgres://db:5432/sales?user=ann@corp",
            "a@b");
        row("trino://ann@db:8080/hive/web", "trino://ann@db:8080/hive/web", "");
        row("postgres://ann@corp:word@db/sales", "postgres://ann@corp@db/sales", "word");
    }

    void dropsThePassword()
    {
        QFETCH(const QString, source);
        QTEST(withoutPassword(source), "shown");
        const auto address = ServerAddress::fromUrl(source);
        QVERIFY2(address, address ? "" : qUtf8Printable(address.error().message));
        QTEST(address->password, "password");
    }

    void leavesPathsAlone() { QCOMPARE(withoutPassword("data/a://b:c@d.csv"), "data/a://b:c@d.csv"); }

    void refusesWithoutRepeatingThePassword()
    {
        for (const char* url : {"oracle://ann:hush@db/x", "mysql://ann:hush@db:port/x", "mysql://ann:hush/x",
                                "mysql://ann:hush@db/x?sslmode=maybe", "mysql://db/x?secret=hush"}) {
            const auto address = ServerAddress::fromUrl(url);
            QVERIFY2(!address && !address.error().message.contains("hush"), url);
        }
    }

    void writesWhatItReads()
    {
        const ServerAddress awkward{.dialect = sql::Dialect::MySql,
                                    .host = "::1",
                                    .port = 3307,
                                    .user = "ann@corp:1",
                                    .database = "q&a #1?",
                                    .schemas = {"a b"},
                                    .tables = {"x&y", "logs.*"},
                                    .tls = ServerAddress::Tls::Verified,
                                    .authorities = "/etc/ca file.pem"};
        const ServerAddress local{
            .host = "/run/postgresql", .port = 5433, .user = "ann", .database = "sales"};
        for (const ServerAddress& address : {awkward, local})
            QCOMPARE(*ServerAddress::fromUrl(address.url()), address);
    }
};

QUERENT_TEST(AddressTest)
#include "address_test.moc"
