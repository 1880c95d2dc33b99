#include "engine/writer/schema_tools.h"
#include "tests/engine/writer/store.h"

#include <QJsonDocument>

using namespace querent;

class SchemaToolsTest : public QObject {
    Q_OBJECT

    const test::Store m_store;

private slots:
    void answers_data()
    {
        QTest::addColumn<QString>("tool");
        QTest::addColumn<QByteArray>("arguments");
        QTest::addColumn<QString>("part");
        const auto row = [](const char* tool, const char* arguments, const char* part) {
            QTest::addRow("%s %s", tool, arguments) << tool << QByteArray(arguments) << part;
        };
        row("run_query", R"({"sql": "select max(price) as top from products"})", R"("rows":[[7]])");
        row("run_query", R"({"sql": "delete from products"})", "only reads");
        row("run_query", "{}", "needs the text argument");
        row("find_relevant_tables", R"({"question": "price of Oolong"})", R"(["products",)");
        row("find_join_path", R"({"from_table": "customers", "to_table": "products"})",
            R"(\"order_lines\".\"order_id\" = \"orders\".\"id\")");
        row("get_schema", R"({"tables": ["orders"]})", "one of 'Delivered', 'Refunded'");
        row("get_distinct_values", R"({"table": "customers", "column": "region", "containing": "TH"})",
            R"("rows":[["North",2],["South",1]])");
        row("get_sample_rows", R"({"table": "products"})", R"([1,"Zarzaparrilla","Drinks",7])");
        row("get_sample_rows", R"({"table": "product"})", "There is no table");
        row("get_foreign_keys", R"({"table": "customers"})", R"("declared":true)");
        row("get_column_details", R"({"table": "products", "column": "price"})", R"("max":"7")");
        row("make_tea", "{}", "There is no tool");
    }

    void answers()
    {
        QFETCH(QString, tool);
        QFETCH(QByteArray, arguments);
        QFETCH(QString, part);
        const auto result = callSchemaTool(SchemaTools(m_store.dataset->grounds(), {{}, Audience::Local}),
                                           tool, QJsonDocument::fromJson(arguments).object());
        const QString text =
            result ? QJsonDocument(*result).toJson(QJsonDocument::Compact) : result.error().message;
        QVERIFY2(text.contains(part), qPrintable(text));
    }
};

QUERENT_TEST(SchemaToolsTest)
#include "schema_tools_test.moc"
