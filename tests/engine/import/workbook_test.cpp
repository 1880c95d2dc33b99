#include "tests/engine/import/imported.h"
#include "tests/support/test.h"

#include <QRegularExpression>

#include <zip.h>

using namespace querent;

namespace {

struct TestSheet {
    QString name;
    /// Rows between "/" and cells between "|". A cell is text, or a number with an optional "@style", or XML.
    QString cells;
    QString attributes;
    QString afterCells;
};

QString cellXml(const QString& cell)
{
    static const QRegularExpression number(R"(^(-?[\d.]+)(?:@(\d+))?$)");
    if (const QRegularExpressionMatch match = number.match(cell); match.hasMatch())
        return QString("<c s='%2'><v>%1</v></c>").arg(match.captured(1), match.captured(2));
    return cell.startsWith('<') ? cell : "<c t='inlineStr'><is><t>" + cell + "</t></is></c>";
}

QString sheetXml(const TestSheet& sheet)
{
    QString rows;
    for (const QString& row : sheet.cells.split(" / ")) {
        rows += "<row>";
        for (const QString& cell : row.split('|'))
            rows += cellXml(cell);
        rows += "</row>";
    }
    return "<worksheet><sheetData>" + rows + "</sheetData>" + sheet.afterCells + "</worksheet>";
}

/// Styles: 1 a date, 2 a time, 3 a percentage, 4 euros, 5 a padded code, 6 a date and time, 7 days as a unit.
QString writeWorkbook(const test::Scratch& scratch, const std::vector<TestSheet>& sheets,
                      const QString& properties = {})
{
    QMap<QString, QString> parts;
    QString list;
    QString relations;
    for (const TestSheet& sheet : sheets) {
        const QString id = QString::number(parts.size());
        list += QString("<sheet name='%1' r:id='%2' %3/>").arg(sheet.name, id, sheet.attributes);
        relations += QString("<Relationship Id='%1' Type='a/worksheet' Target='/xl/s%1.xml'/>").arg(id);
        parts["xl/s" + id + ".xml"] = sheetXml(sheet);
    }
    parts["xl/workbook.xml"] =
        "<workbook><workbookPr " + properties + "/><sheets>" + list + "</sheets></workbook>";
    parts["xl/_rels/workbook.xml.rels"] = "<Relationships>" + relations + "</Relationships>";
    parts["xl/sharedStrings.xml"] = "<sst><si><r><t>ri</t></r><r><t>ch</t></r><rPh><t>reading</t></rPh></"
                                    "si><si><t>a_x000A_b</t></si></sst>";
    parts["xl/styles.xml"] =
        "<styleSheet><numFmts><numFmt numFmtId='164' formatCode='#,##0.00\\ [$€-407];[Red]-#,##0.00'/>"
        "<numFmt numFmtId='165' formatCode='00000'/><numFmt numFmtId='166' formatCode='0 "
        "\"days\"'/></numFmts>"
        "<cellStyleXfs><xf numFmtId='14'/></cellStyleXfs><cellXfs><xf/><xf numFmtId='14'/><xf numFmtId='20'/>"
        "<xf numFmtId='9'/><xf numFmtId='164'/><xf numFmtId='165'/><xf numFmtId='22'/><xf "
        "numFmtId='166'/></cellXfs></styleSheet>";

    const QString path = scratch.path("book.xlsx");
    zip_t* archive = zip_open(qPrintable(path), ZIP_CREATE | ZIP_TRUNCATE, nullptr);
    QByteArrayList kept;
    for (const auto& [name, xml] : parts.asKeyValueRange()) {
        kept << xml.toUtf8();
        zip_file_add(archive, qPrintable(name),
                     zip_source_buffer(archive, kept.last().constData(), kept.last().size(), 0), 0);
    }
    zip_close(archive);
    return path;
}

} // namespace

class WorkbookTest : public QObject {
    Q_OBJECT

private slots:
    void readsSheet_data()
    {
        QTest::addColumn<QString>("cells");
        QTest::addColumn<QString>("afterCells");
        QTest::addColumn<QString>("expected");
        QTest::addColumn<QString>("caution");
        const auto row = [](const char* name, const char* cells, const char* expected,
                            const char* caution = "", const char* afterCells = "") {
            QTest::newRow(name) << cells << afterCells << expected << caution;
        };
        row("formats", "a|b|c|d|e|f|g / 45292@1|0.5625@2|0.125@3|-1250.5@4|2134@5|45292.75@6|3@7",
            "book(a date, b time, c decimal %, d decimal €, e, f datetime, g "
            "integer)\n2024-01-01|13:30:00|0.125|-1250.5|02134|2024-01-01T18:00:00|3");
        row("before the false leap day", "a / 59@1 / 61@1", "book(a date)\n1900-02-28\n1900-03-01");
        row("stored numbers are never thousands", "a|b / 1.125|1,5 / 0.30000000000000004|2,5",
            "book(a decimal, b decimal)\n1.125|1.5\n0.300|2.5");
        row("numbers and dates typed as text", "a|b / 5|45292@1 / 1,250.50|19/03/2024",
            "book(a decimal, b date)\n5.00|2024-01-01\n1250.50|2024-03-19");
        row("long ids", "a / 70000000000000000001", "book(a)\n70000000000000000001");
        row("shared strings", "a|b / <c t='s'><v>0</v></c>|1 / <c t='s'><v>1</v></c>|2",
            "book(a, b integer)\nrich|1\na\\nb|2");
        row("formulas",
            "a|b|c / <c><f>1+1</f><v>2</v></c>|<c t='str'><f>X</f><v>x</v></c>|<c t='b'><v>1</v></c>",
            "book(a integer, b, c boolean)\n2|x|true");
        row("errors", "a|b / x|<c t='e'><v>#N/A</v></c> / y|2", "book(a, b integer)\nx|~\ny|2",
            "“#N/A” in row 2");
        row("formulas never worked out", "a|b / x|<c><f>1+1</f></c> / y|2", "book(a, b integer)\nx|~\ny|2",
            "No result was saved");
        row("cells left out", "a|b|c / <c r='B2'><v>1</v></c>|2 / x|<c r='C3'><v>3</v></c>",
            "book(a, b integer, c integer)\n~|1|2\nx|~|3");
        row("merged labels repeat, merged amounts do not", "a|b|c / North|x|5 / |y| / South|z|7",
            "book(a, b, c integer)\nNorth|x|5\nNorth|y|~\nSouth|z|7", "",
            "<mergeCells><mergeCell ref='A2:A3'/><mergeCell ref='C2:C3'/></mergeCells>");
        row("merged header", "Region|Sales| / |Plan|Actual / North|1|2 / South|3|4",
            "book(Region, Sales Plan integer, Sales Actual integer)\nNorth|1|2\nSouth|3|4", "joined",
            "<mergeCells><mergeCell ref='A1:A2'/><mergeCell ref='B1:C1'/></mergeCells>");
        row("a gap that may part two tables", "a|n||b|m / x|1||y|2",
            "book(a, n integer, b, m integer)\nx|1|y|2", "may be another");
        row("dates as names", "shop|45292@1|45323@1 / a|1|2",
            "book(shop, 2024-01-01 integer, 2024-02-01 integer)\na|1|2\nbook_by_month(shop, month date, "
            "value integer)\na|2024-01-01|1\na|2024-02-01|2");
        row("a string that is not there", "a / <c t='s'><v>9</v></c>",
            "book.xlsx cannot be opened. It is damaged or cut short. Open it in a spreadsheet and save it "
            "again.");
        row("a cell far to the right", "a / <c r='XFD2'><v>9</v></c>",
            "book.xlsx cannot be opened. It has more than 4096 columns.");
    }

    void readsSheet()
    {
        QFETCH(QString, cells);
        QFETCH(QString, afterCells);
        QFETCH(QString, expected);
        QFETCH(QString, caution);
        const test::Scratch scratch;
        const auto opened =
            openSource({writeWorkbook(scratch, {{"Sheet1", cells, {}, afterCells}, {"Empty"}})});
        QCOMPARE(test::tablesOf(opened), expected);
        if (opened)
            test::compareCautions(*opened, caution.split('\n', Qt::SkipEmptyParts));
    }

    void readsDatesFrom1904()
    {
        const test::Scratch scratch;
        QCOMPARE(
            test::tablesOf(openSource({writeWorkbook(scratch, {{"S", "a / 43830@1"}}, "date1904='true'")})),
            "book(a date)\n2024-01-01");
    }

    void stacksSheetsButNotHiddenOnes()
    {
        const test::Scratch scratch;
        const auto opened = openSource({writeWorkbook(scratch, {{"Jan 24", "item|n / a|1"},
                                                                {"Feb 24", "n|item / 2|b"},
                                                                {"Old", "item|n / c|9", "state='hidden'"}})});
        QCOMPARE(test::tablesOf(opened), "Jan_24(item, n integer)\na|1\nFeb_24(n integer, "
                                         "item)\n2|b\nbook(item, n integer, sheet)\na|1|Jan 24\nb|2|Feb 24");
        QCOMPARE(opened->source->tables().back().origin, TableSchema::Origin::Stacked);
        QCOMPARE(opened->source->tables().back().madeFrom, (QStringList{"Jan_24", "Feb_24"}));
        test::compareCautions(*opened, {"“Old”", "“Old”", "together"});
    }

    void readsXls()
    {
        const auto opened = openSource({test::projectPath("tests/engine/import/cases/sales.xls")});
        QVERIFY2(opened, qPrintable(test::tablesOf(opened)));
        QCOMPARE(test::rowsOf(*opened, "SELECT * EXCLUDE note, length(note), right(note, 1) FROM Sales"),
                 "Nörth|2024-01-05|1|2.500|0.250|2|9001|é\nNörth|2024-01-19|-2|1234.567|0.500|-4|5000|"
                 "東\n東京|2024-01-31|3|0.100|0.125|6|~|~");
        test::compareCautions(*opened, {"“Old”", "“#N/A”"});
    }

    void refusesWorkbooksCutShort()
    {
        const test::Scratch scratch;
        for (const QString& path : {writeWorkbook(scratch, {{"S", "a / 1"}}),
                                    test::projectPath("tests/engine/import/cases/sales.xls")}) {
            QFile whole(path);
            QVERIFY(whole.open(QIODevice::ReadOnly));
            QVERIFY(test::tablesOf(openSource({scratch.write("cut", whole.read(whole.size() / 2))}))
                        .contains("damaged or cut short"));
        }
    }
};

QUERENT_TEST(WorkbookTest)
#include "workbook_test.moc"
