#include "engine/models/hosted/services.h"
#include "engine/models/local/offered_models.h"
#include "engine/models/model_chain.h"
#include "tests/support/environment.h"
#include "tests/support/fake_service.h"
#include "tests/support/test.h"
#include "tests/support/tiny_model.h"

using namespace querent;

class ModelChainTest : public QObject {
    Q_OBJECT

    std::optional<test::Scratch> m_home;
    std::optional<test::Environment> m_environment;

    static QString chain(const QString& choice = {}, ModelJob job = ModelJob::Sql)
    {
        const auto models = modelsFor(choice, job);
        if (!models)
            return models.error().message;
        QStringList names;
        for (const auto& model : *models)
            names << model->traits().name;
        return names.join(' ');
    }

private slots:
    void init()
    {
        m_environment.emplace();
        m_home.emplace();
        for (const ModelService& service : modelServices()) {
            for (const QString& name : service.keyVariables + QStringList{service.addressVariable})
                qunsetenv(qPrintable(name));
        }
        qputenv("QUERENT_HOME", m_home->path().toUtf8());
        qputenv("QUERENT_MODELS", m_home->path().toUtf8());
    }

    void cleanup() { m_environment.reset(); }

    void aKeyAloneChoosesNothing()
    {
        const test::FakeService service({""});
        QCOMPARE(chain(), "");
        QCOMPARE(chain("none"), "");
    }

    void aDownloadedModelBecomesTheDefault()
    {
        QVERIFY(chain("local").contains("querent model pull"));
        test::placeTinyModelAs(downloadedPath(offeredModels().front().file),
                               offeredModels().front().file.bytes);
        QCOMPARE(chain(), "local:qwen2.5-coder-1.5b");
        QCOMPARE(chain("local", ModelJob::Prose), "local:qwen2.5-coder-1.5b");
        QVERIFY(modelsFor({}, ModelJob::Prose)->front()->traits().local);
        QVERIFY(chooseModels("none", ModelJob::Sql));
        QCOMPARE(chain(), "");
        QVERIFY(chooseModels("auto", ModelJob::Sql));
        QCOMPARE(chain(), "local:qwen2.5-coder-1.5b");
    }

    void fallsBackOnlyToWhatIsListed()
    {
        const test::FakeService service({""});
        QVERIFY(chooseModels(test::tinyModel(), ModelJob::Sql));
        QCOMPARE(chain(), test::tinyModel());
        QVERIFY(chooseModels(test::tinyModel() + ",openai:b, openai:a", ModelJob::Sql));
        QCOMPARE(chain(), test::tinyModel() + " openai:b openai:a");
        QCOMPARE(chain("local"), test::tinyModel());
        QVERIFY(chooseModels("openai:a", ModelJob::Prose));
        QCOMPARE(chain({}, ModelJob::Prose), "openai:a openai:b");
        QVERIFY(chooseModels("none", ModelJob::Prose));
        QCOMPARE(chain({}, ModelJob::Prose), "");
    }

    void aStoredModelThatHasGoneLeavesItsFallback()
    {
        const test::FakeService service({""});
        QVERIFY(QFile::link(test::tinyModelFile(), m_home->path("own.gguf")));
        QVERIFY(chooseModels("local:" + m_home->path("own.gguf") + ",openai:a", ModelJob::Sql));
        QVERIFY(QFile::remove(m_home->path("own.gguf")));
        const ModelChain models = *modelsFor({}, ModelJob::Sql);
        QCOMPARE(models.size(), 2);
        const ModelFailure failure = *models.front()->respond({}, {}).failure;
        QVERIFY(failure.message.contains("own.gguf does not exist") && callsForFallback(failure));
    }

    void saysWhatIsWrongWithAName_data()
    {
        QTest::addColumn<QString>("choice");
        QTest::addColumn<QString>("advice");
        QTest::newRow("no id") << "openai"
                               << "openai:ID";
        QTest::newRow("no such service") << "other:x"
                                         << "It knows openai, anthropic";
        QTest::newRow("no key") << "none,anthropic:x"
                                << "Set ANTHROPIC_API_KEY";
        QTest::newRow("no address") << "azure:x"
                                    << "Set AZURE_OPENAI_ENDPOINT";
        QTest::newRow("not offered") << "local:x"
                                     << "It offers qwen2.5-coder-1.5b";
        QTest::newRow("not downloaded") << "local:qwen3-4b"
                                        << "querent model pull qwen3-4b";
    }

    void saysWhatIsWrongWithAName()
    {
        QFETCH(QString, choice);
        QFETCH(QString, advice);
        QVERIFY2(chain(choice).contains(advice), qPrintable(chain(choice)));
        QVERIFY(!chooseModels(choice, ModelJob::Sql));
    }

    void leavesNewerSettingsUntouched()
    {
        const QByteArray newer = R"({"version": 2})";
        QFile file(m_home->write("data/settings/models.json", newer));
        QVERIFY(chain().contains("newer Querent"));
        QVERIFY(chain("ollama:x").contains("newer Querent"));
        QVERIFY(!chooseModels("none", ModelJob::Sql));
        QVERIFY(file.open(QIODevice::ReadOnly) && file.readAll() == newer);
    }

    void storesNoSecretInAnAddress()
    {
        const ModelService& service = **modelServiceNamed("compatible");
        for (const char* address :
             {"https://me:secret@a.example", "https://a.example?key=secret", "ftp://a.example"})
            QVERIFY(!storeServiceAddress(service, address, {}));
        QVERIFY(!storeServiceAddress(**modelServiceNamed("openai"), "https://a.example", {}));
        QVERIFY(storeServiceAddress(service, "https://a.example/v1", {}));
        QCOMPARE(statusOf(service).address, "https://a.example/v1");
    }

    void readsTheVendorsOwnVariables()
    {
        qputenv("OLLAMA_HOST", "box.example");
        QCOMPARE(statusOf(**modelServiceNamed("ollama")).address, "http://box.example:11434");
        qputenv("AWS_REGION", "eu-north-1");
        QCOMPARE(statusOf(**modelServiceNamed("bedrock")).address,
                 "https://bedrock-runtime.eu-north-1.amazonaws.com");
        qputenv("GROQ_API_KEY", "two\nlines");
        QVERIFY(chain("groq:x").contains("line break"));
    }
};

QUERENT_TEST(ModelChainTest)
#include "model_chain_test.moc"
