#include "tests/app/program.h"

using namespace querent;

class PrivacyCommandTest : public QObject {
    Q_OBJECT

private slots:
    void keepsChoicesBetweenRuns()
    {
        const test::Program program;
        const auto privacy = [&](const QStringList& options) {
            return program.run(QStringList{"privacy", "sales.csv", "--json"} + options).output.trimmed();
        };
        QCOMPARE(privacy({}), R"({"share_values":false,"hidden":[]})");
        privacy({"--share-values", "--hide", "Region"});
        QCOMPARE(privacy({}), R"({"share_values":true,"hidden":["sales.region"]})");
        QCOMPARE(privacy({"--keep-values", "--unhide", "sales.region"}),
                 R"({"share_values":false,"hidden":[]})");
    }

    void refusesAnUnknownColumn()
    {
        const test::Finished finished = test::Program().run({"privacy", "sales.csv", "--hide", "salary"});
        QCOMPARE(finished.status, 2);
        VERIFY_HOLDS(finished.errors, "salary");
    }
};

QUERENT_TEST(PrivacyCommandTest)
#include "privacy_command_test.moc"
