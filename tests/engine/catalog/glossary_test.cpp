#include "engine/catalog/glossary.h"
#include "tests/support/test.h"

using namespace querent;

class GlossaryTest : public QObject {
    Q_OBJECT

private slots:
    void roundTripsAndKeepsComments()
    {
        const Glossary entries{{{"Takings", "[Total]"}, {"a = \"b\"", "[x] = 1"}},
                               {{"t.c", "Paid # in full"}},
                               {{"t.c", "u.id"}},
                               4};
        const QString text = withEntries("# ours\nterm takings = old\n# end\n", entries);
        QVERIFY(text.startsWith("# ours\nterm Takings = [Total]\n# end\n"));
        QCOMPARE(*parseGlossary(text), entries);
        QCOMPARE(withEntries(text, entries), text);
    }

    void refusesBadTextAndKeepsTheFile()
    {
        const test::Scratch scratch;
        const QString path = scratch.path("a.glossary");
        QCOMPARE(*parseGlossary(*readGlossaryText(path)), Glossary());
        QVERIFY(saveGlossaryText(path, "term a = b\n"));
        for (const char* line :
             {"term a", "word a = b", "join a = b", "fiscal year start = 13", "glossary version = 2"})
            QVERIFY2(saveGlossaryText(path, QString("#\n") + line).error().message.startsWith("Line 2"),
                     line);
        QCOMPARE(*readGlossaryText(path), "term a = b\n");
    }

    void prefersAFileBesideTheSource()
    {
        const test::Scratch scratch;
        const QString a = scratch.write("a.csv", "x\n1\n");
        const QString b = scratch.write("b.csv", "x\n1\n");
        QVERIFY(!glossaryPath({a, b}).startsWith(scratch.path()));
        QCOMPARE(glossaryPath({a, b}), glossaryPath({b, a}));
        const QString beside = scratch.write("b.glossary", "");
        QCOMPARE(glossaryPath({a, b}), beside);
        const QString shared = scratch.write("querent.glossary", "");
        QCOMPARE(glossaryPath({scratch.path()}), shared);
    }

    void readsADataDictionary()
    {
        const test::Scratch scratch;
        const auto glossary = readDataDictionary(scratch.write(
            "dictionary.csv",
            "Table,Column,Description,Synonyms\nt,season,1=Spring; 2=Summer,\nt,cnt,Rentals in all,rides\n"));
        QVERIFY(glossary);
        QCOMPARE(glossary->terms,
                 (std::vector<Term>{
                     {"spring", "[t.season] is 1"}, {"summer", "[t.season] is 2"}, {"rides", "[t.cnt]"}}));
        QCOMPARE(glossary->descriptions.back(), (Description{"t.cnt", "Rentals in all"}));
        QVERIFY(!readDataDictionary(scratch.write("other.csv", "a,b\n1,2\n")));
    }
};

QUERENT_TEST(GlossaryTest)
#include "glossary_test.moc"
