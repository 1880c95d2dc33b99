#include "engine/import/open_source.h"
#include "tests/support/database_server.h"
#include "tests/support/test.h"
#include "widgets/common/banner.h"
#include "widgets/common/style.h"
#include "widgets/connect/connect_dialog.h"

#include <QLineEdit>
#include <QListWidget>
#include <QPushButton>
#include <QSignalSpy>

using namespace querent;

class ConnectTest : public QObject {
    Q_OBJECT

private slots:
    void testsChoosesAndConnects()
    {
        const test::DatabaseServer& server = test::sharedServer("postgresql");
        server.create("harbour", "CREATE TABLE ships (name text); CREATE TABLE wages (pay int)");
        ui::applyStyle();
        const QPointer dialog = new ConnectDialog(nullptr);
        dialog->show();
        const QSignalSpy connected(dialog, &ConnectDialog::connected);
        const auto field = [&](const char* name) { return dialog->findChild<QLineEdit*>(name); };
        const auto press = [&](const char* name) { dialog->findChild<QPushButton*>(name)->click(); };
        const auto* outcome = static_cast<ui::Banner*>(dialog->findChild<QFrame*>("connectOutcome"));
        const auto* tables = dialog->findChild<QListWidget*>("tablesInPlay");

        field("serverHost")->insert(server.url("harbour").replace(server.password(), "mistaken"));
        QCOMPARE(field("serverHost")->text(), "127.0.0.1");
        press("testConnection");
        QTRY_VERIFY_WITH_TIMEOUT(outcome->text().contains("password authentication failed"), 20'000);

        field("serverPassword")->selectAll();
        field("serverPassword")->insert(server.password());
        press("testConnection");
        QTRY_COMPARE_WITH_TIMEOUT(tables->count(), 2, 20'000);
        press("tickNone");
        press("connect");
        QVERIFY(outcome->text().contains("at least one"));
        field("tableSearch")->setText("ship");
        press("tickAll");
        press("connect");
        QTRY_COMPARE_WITH_TIMEOUT(connected.size(), 1, 20'000);

        const QString url = connected[0][0].toString();
        QVERIFY(!url.contains("s3cr3t"));
        QCOMPARE(tableNames(openSource({url})->source->tables()), QStringList("ships"));
    }
};

QUERENT_TEST(ConnectTest)
#include "connect_test.moc"
