#include "engine/catalog/catalog.h"
#include "tests/support/test.h"

using namespace querent;

class CatalogTest : public QObject {
    Q_OBJECT
    test::Scratch m_scratch;
    int m_files = 0;

    Catalog fromSqlite(const QString& script, const Glossary& glossary = {})
    {
        return *buildCatalog(*openSource({m_scratch.sqlite(QString::number(++m_files) + ".sqlite", script)}),
                             glossary);
    }

    static QStringList joinsOf(const Catalog& catalog)
    {
        QStringList joins;
        for (const Join& join : catalog.joins)
            joins << catalog.column({join.child, join.childColumns[0]}).name + '>'
                         + catalog.tables[join.parent].name + (join.complete ? "" : " partly")
                         + (join.parentUnique ? "" : " repeated");
        return joins;
    }

private slots:
    void assignsRoles_data()
    {
        QTest::addColumn<QString>("values");
        QTest::addColumn<Role>("role");
        QTest::newRow("stuid") << "(7), (7), (9)" << Role::Key;
        QTest::newRow("paid") << "(7), (7), (9)" << Role::Measure;
        QTest::newRow("OrderNumber") << "(7), (8)" << Role::Key;
        QTest::newRow("Number of shops") << "(7), (8)" << Role::Measure;
        QTest::newRow("Deal #") << "(7), (8)" << Role::Key;
        QTest::newRow("Deals #") << "(7), (8)" << Role::Measure;
        QTest::newRow("insured") << "('1. Yes'), ('2. No')" << Role::Flag;
        QTest::newRow("zip") << "('01234'), ('99999')" << Role::Key;
        QTest::newRow("Opening_year") << "('1998'), (''), ('2004')" << Role::Time;
        QTest::newRow("sales_last_year") << "(1998), (2004)" << Role::Measure;
        QTest::newRow("JobLevel") << "(1), (2), (3)" << Role::Category;
        QTest::newRow("gender") << "(0), (1)" << Role::Category;
        QTest::newRow("sex") << "('F'), ('F')" << Role::Category;
        QTest::newRow("active") << "('Y'), ('N')" << Role::Flag;
        QTest::newRow("holiday") << "(0), (1)" << Role::Flag;
        QTest::newRow("shipped") << "('2024-01-02 10:00:00'), ('2024-01-03')" << Role::Time;
        QTest::newRow("tName") << "('a'), ('b')" << Role::Label;
        QTest::newRow("notes") << "('a'), ('b')" << Role::Text;
    }

    void assignsRoles()
    {
        QFETCH(QString, values);
        const Catalog catalog = fromSqlite(
            QString("create table things (other, \"%1\");\ninsert into things (\"%1\") values %2;\n")
                .arg(QTest::currentDataTag(), values));
        QTEST(catalog.column({0, 1}).role, "role");
    }

    void readsNumbersStoredAsText()
    {
        const Column price =
            fromSqlite("create table t (price text);\ninsert into t values ('9'), ('10.5'), (''), (null);\n")
                .column({0, 0});
        QVERIFY(price.storedAsText && price.type == ValueType::Real && !price.indexed);
        QCOMPARE(toText(price.profile.min) + ' ' + toText(price.profile.max), "9 10.5");
        QCOMPARE(price.profile.missing, 2);
        QCOMPARE(price.unit, Unit{Unit::Kind::Money});
    }

    void typesLargeTablesFromEveryRow()
    {
        const Catalog catalog =
            fromSqlite("create table t (same, half, word, digits, spelled, day, late);\n"
                       "with recursive n(i) as (select 1 union all select i + 1 from n where i < 80000)\n"
                       "insert into t select i, i, i, i || '', i || '.5', date(2440000 + i), null from n;\n"
                       "insert into t values (0, 0.5, 'n/a', '007', '', '2024-01-05 10:00', 3);\n");
        using enum ValueType;
        std::vector<ValueType> types;
        for (const Column& column : catalog.tables[0].columns)
            types.push_back(column.type);
        QCOMPARE(types, (std::vector{Integer, Real, Text, Text, Real, DateTime, Integer}));
        QVERIFY(catalog.column({0, 2}).caution.contains("not all stored as numbers"));
    }

    void sumsUpALargeTableAsSqliteWould_data()
    {
        QTest::addColumn<QString>("encoding");
        QTest::newRow("UTF-8") << "UTF-8";
        QTest::newRow("UTF-16") << "UTF-16le";
    }

    /// It is large enough for the cores to share.
    void sumsUpALargeTableAsSqliteWould()
    {
        QFETCH(const QString, encoding);
        const auto opened = openSource({m_scratch.sqlite(
            encoding + ".sqlite",
            "pragma encoding = '" + encoding + "';\n"
                + "create table t (whole, mixed, prose, anycase collate nocase, strays, shop);\n"
                  "with recursive n(i) as (select 1 union all select i + 1 from n where i < 220000) "
                  "insert into t select nullif(i - 7, 9), iif(i % 2, i, 0.5 - i), char(250 + i % 9) || i || "
                  "zeroes, "
                  "iif(i % 2, 'a', 'B') || i, iif(i = 200000, 5, 'n' || i), 'Shop ' || (i / 60000) "
                  "from n, (select hex(zeroblob(30)) as zeroes);\n")});
        const Catalog catalog = *buildCatalog(*opened);
        QCOMPARE(catalog.tables[0].rowCount, 220'000);
        for (const Column& column : catalog.tables[0].columns) {
            const auto summary = opened->source->run(
                QString("select count(*) - count(%1), min(%1), max(%1) from t").arg(column.name), {}, {});
            QCOMPARE((QStringList{toText(column.profile.missing), toText(column.profile.min),
                                  toText(column.profile.max)}),
                     (QStringList{toText(summary->at(0, 0)), toText(summary->at(0, 1)),
                                  toText(summary->at(0, 2))}));
        }
        QStringList shops;
        for (const ValueCount& count : catalog.column({0, 5}).profile.values)
            shops << toText(count.value) + ':' + toText(count.rows);
        QCOMPARE(shops.join(' '), "Shop 1:60000 Shop 2:60000 Shop 0:59999 Shop 3:40001");
    }

    void sumsUpMoreColumnsThanAFunctionTakes()
    {
        QStringList columns;
        for (int column = 0; column < 230; ++column)
            columns << QString(column % 2 == 0 ? "n + %1 AS c%1" : "n % 3 + %1 AS c%1").arg(column);
        const Catalog catalog = fromSqlite("CREATE TABLE wide AS WITH RECURSIVE s(n) AS (SELECT 1 UNION ALL "
                                           "SELECT n + 1 FROM s WHERE n < 3000) SELECT "
                                           + columns.join(", ") + " FROM s;\n");
        QCOMPARE(catalog.tables[0].rowCount, 3000);
        for (int at = 0; const Column& column : catalog.tables[0].columns) {
            QCOMPARE(toNumber(column.profile.max), at + (at % 2 == 0 ? 3000 : 2));
            QCOMPARE(column.profile.missing, 0);
            ++at;
        }
    }

    void measuresJoinsOfManyTextsInFiles()
    {
        QByteArray makers = "maker_code,city\n";
        QByteArray parts = "part,maker_code\n";
        for (int number = 0; number < 200; ++number) {
            makers += "M" + QByteArray::number(number) + ",Ulm\n";
            parts +=
                QByteArray("Bolt,M" + QByteArray::number(number + 1) + '\n').repeated(number == 70 ? 3 : 2);
        }
        const Catalog catalog = *buildCatalog(
            *openSource({m_scratch.write("makers.csv", makers), m_scratch.write("parts.csv", parts)}));
        QCOMPARE(joinsOf(catalog), QStringList("maker_code>makers partly"));
        const Profile& codes = catalog.column({1, 1}).profile;
        QCOMPARE(codes.distinct, 200);
        QCOMPARE(toText(codes.min) + ' ' + toText(codes.max), "M1 M99");
        QCOMPARE(catalog.values.examples({1, 1}, 2), QStringList({"M71", "M1"}));
    }

    void measuresJoinsOfManyNumbersInFiles()
    {
        QByteArray customers = "customer_id,name\n";
        QByteArray orders = "customer_id,amount,paid\n";
        for (int row = 0; row < 900; ++row) {
            customers += QByteArray::number(row) + ",Name" + QByteArray::number(row) + '\n';
            orders += QByteArray::number(899 - row / 2) + ",5,1\n";
        }
        const QString parent = m_scratch.write("customers.csv", customers);
        const auto joinsWith = [&](const QByteArray& more) {
            return joinsOf(*buildCatalog(*openSource({parent, m_scratch.write("sales.csv", orders + more)})));
        };
        QCOMPARE(joinsWith(""), {"customer_id>customers"});
        QCOMPARE(joinsWith("900,5,1\n"), {"customer_id>customers partly"});
    }

    void cautionsOnTextThatMisleads()
    {
        const Catalog catalog = fromSqlite("create table t (day, amount, iso, area);\ninsert into t values "
                                           "('12/31/2023', '1,200', '2023-12-31', '020'), "
                                           "('01/05/2024', '30', '2024-01-05', '113');\n");
        QVERIFY(catalog.column({0, 0}).caution.contains("dates as text"));
        QVERIFY(catalog.column({0, 1}).caution.contains("not all stored as numbers"));
        QVERIFY(catalog.column({0, 2}).caution.isEmpty() && catalog.column({0, 3}).caution.isEmpty());
    }

    void infersJoinsFromNamesAndValues()
    {
        const QString script =
            "create table customers (id, fname, lname);\ninsert into customers values (1, 'A', 'B'), (2, "
            "'C', 'D');\n"
            "create table products (id, name);\ninsert into products values (1, 'x'), (2, 'y');\n"
            "create table orders (id, cust_id, product_id, quantity, seller);\n"
            "insert into orders values (1, 1, 8, 1, 2), (2, 1, 9, 2, null);\n";
        const Catalog catalog = fromSqlite(script);
        QCOMPARE(joinsOf(catalog), {"cust_id>customers"});
        QCOMPARE(catalog.tables[0].label, (std::vector{1, 2}));
        QCOMPARE(catalog.tables[2].key, std::vector{0});
        QVERIFY(joinsOf(fromSqlite(script, {.joins = {{"Orders.seller", "customers.id"}}}))
                    .contains("seller>customers partly"));
    }

    void takesNoTablesNameForShortOfAnother()
    {
        QCOMPARE(
            joinsOf(fromSqlite(
                "create table camps (camp_id, theme);\ninsert into camps values (1, 'Art'), (2, 'Golf');\n"
                "create table campers (camper_id, age);\ninsert into campers values (1, 9), (2, 8), (3, 7);\n"
                "create table stays (camp_id, camper_id);\ninsert into stays values (1, 1), (1, 2), (2, "
                "3);\n")),
            (QStringList{"camp_id>camps", "camper_id>campers"}));
        QCOMPARE(
            joinsOf(fromSqlite(
                "create table partners (id, city);\ninsert into partners values (1, 'Ely'), (2, 'Rye');\n"
                "create table repairs (part_id, hours);\ninsert into repairs values (1, 3), (2, 4), (2, "
                "1);\n")),
            QStringList());
    }

    void infersALookupOverSeveralColumns_data()
    {
        QTest::addColumn<QString>("rota");
        QTest::addColumn<QStringList>("joins");
        QTest::newRow("a lookup") << "('N', 1, 'Ann'), ('N', 2, 'Bob'), ('S', 1, 'Bob')"
                                  << QStringList{"region>rota"};
        QTest::newRow("a pair repeats")
            << "('N', 1, 'Ann'), ('N', 2, 'Bob'), ('S', 1, 'Bob'), ('S', 1, 'Cy')" << QStringList();
        QTest::newRow("the values match, but not the pairs")
            << "('N', 1, 'Ann'), ('N', 2, 'Bob'), ('S', 2, 'Bob')" << QStringList();
        QTest::newRow("it has figures of its own")
            << "('N', 1, 100), ('N', 2, 150), ('S', 1, 150)" << QStringList();
    }

    void infersALookupOverSeveralColumns()
    {
        QFETCH(const QString, rota);
        const QString script =
            "create table sales (region, month, amount);\n"
            "insert into sales values ('N', 1, 5), ('N', 1, 6), ('N', 2, 7), ('S', 1, 8), ('S', 1, 9);\n"
            "create table rota (Region, Month, plan);\ninsert into rota values "
            + rota + ";\n";
        const Catalog catalog = fromSqlite(script);
        QTEST(joinsOf(catalog), "joins");
        QCOMPARE(catalog.column({indexOfName(catalog.tables, u"sales"), 1}).role, Role::Category);

        const Catalog told =
            fromSqlite(script, {.joins = {{"sales.region, sales.month", "rota.region, rota.month"}}});
        QCOMPARE(told.joins.size(), 1);
        QCOMPARE(told.joins[0].parentColumns, (std::vector{0, 1}));
    }

    void measuresDeclaredJoins()
    {
        QCOMPARE(joinsOf(fromSqlite(
                     "create table p (a, b);\ninsert into p values (1, 1), (1, 2);\n"
                     "create table c (x references p(a), y, z, foreign key (y, z) references p(a, b));\n"
                     "insert into c values (1, 1, 2), (1, 1, 3);\n")),
                 (QStringList{"x>p repeated", "y>p partly"}));
    }

    void profilesLargeFilesAndCaches()
    {
        QByteArray csv = "order_id,store,amount\n";
        for (int row = 0; row < 210'000; ++row)
            csv += QByteArray::number(row)
                   + (row == 209'999 ? ",Last,"
                      : row % 3      ? ",Main,"
                                     : ",Quay,")
                   + QByteArray::number(row % 999) + '\n';
        const auto opened = openSource({m_scratch.write("orders.csv", csv),
                                        m_scratch.write("stores.csv", "store,size\nMain,5\nQuay,7\n")});
        for (const bool cached : {false, true}) {
            bool studied = false;
            const Catalog catalog =
                *buildCatalog(*opened, {}, [&](const QString&, double) { studied = true; });
            QCOMPARE(studied, !cached);
            QCOMPARE(joinsOf(catalog), {"store>stores partly"});
            QCOMPARE(catalog.tables[0].key, std::vector{0});
            QCOMPARE(toText(catalog.column({0, 0}).profile.max), "209999");
            QCOMPARE(catalog.values.examples({0, 1}, 5), (QStringList{"Main", "Quay", "Last"}));
        }
    }

    /// The one is profiled from its packed columns, and the other through SQL.
    void profilesAFileAsItDoesADatabase()
    {
        const QString rows =
            "with recursive n(i) as (select 1 union all select i + 1 from n where i < 90000) select i * "
            "1000003 as id, nullif(i % 9, 3) as size, 'Name ' || (i % 700) || 'x' as name, date(2450000 + i "
            "% "
            "50) as day, (i % 999 - 5) * 1.03125 as amount, 'Only ' || i || 'x' as tag from n";
        const auto database =
            openSource({m_scratch.sqlite("same.sqlite", "create table t as " + rows + ";\n")});
        const auto table = database->source->run("select * from t", {.maxRows = 90'000}, {});
        QString csv = "id,size,name,day,amount,tag";
        for (std::size_t row = 0; row < table->rowCount(); ++row) {
            for (const ResultColumn& column : table->columns)
                csv += (&column == table->columns.data() ? '\n' : ',') + toText(column.values[row]);
        }
        const auto describe = [](const Catalog& catalog) {
            QStringList lines;
            for (const Column& column : catalog.tables[0].columns) {
                const Profile& profile = column.profile;
                lines << QString::asprintf("%d %d %ld %d %zu ", int(column.type), int(column.role),
                                           profile.missing, profile.unique, profile.values.size())
                             + toText(profile.min) + ' ' + toText(profile.max)
                             + (column.indexed ? QString::number(profile.distinct) : "");
            }
            return lines;
        };
        QCOMPARE(describe(*buildCatalog(*openSource({m_scratch.write("t.csv", csv.toUtf8())}))),
                 describe(*buildCatalog(*database)));
    }

    void findsNamesThatAreTooManyToIndex()
    {
        QByteArray csv = "buyer,units,cost\nANN O'NEIL ZZ,1,2\nZoë Straẞe,1,2\nÉva,1,2\nBo,1,2\n";
        for (int row = 0; row < 201'000; ++row)
            csv += "Ann O'Neil " + QByteArray::number(row, 36) + ",1,2\n";
        const auto opened = openSource({m_scratch.write("names.csv", csv)});
        Catalog catalog = *buildCatalog(*opened);
        QVERIFY(!catalog.column({0, 0}).indexed && catalog.column({0, 0}).profile.unique);
        const auto found = [&] {
            QStringList lines;
            for (const auto& matches : findUnindexed(
                     catalog, {"ann o'neil", "ann o'neil ZZ", "ZOË STRAßE", "éVA", "bO", "buyer"})) {
                QStringList values;
                std::ranges::transform(matches, std::back_inserter(values), &ValueMatch::value);
                values.sort();
                lines << values.join('|');
            }
            return lines;
        };
        const QStringList expected{"", "ANN O'NEIL ZZ|Ann O'Neil zz", "Zoë Straẞe", "Éva", "Bo", ""};
        QCOMPARE(found(), expected);
        // As for a database, which only a query can search.
        catalog.imported.reset();
        QCOMPARE(found(), expected);
    }

    void seesOneLateRepeat()
    {
        QByteArray csv = "id,other,amount\n";
        for (int row = 0; row < 170'000; ++row)
            csv += QByteArray::number(row) + ',' + QByteArray::number(row % 169'999) + ",1\n";
        const Catalog catalog = *buildCatalog(*openSource({m_scratch.write("repeat.csv", csv)}));
        QVERIFY(catalog.column({0, 0}).profile.unique && !catalog.column({0, 1}).profile.unique);
    }

    void findsAPanelsKey()
    {
        const Catalog catalog = fromSqlite("create table t (shop, year, stock);\ninsert into t values ('a', "
                                           "2020, 5), ('a', 2021, 5), ('b', 2020, 6), ('b', 2021, 7);\n");
        QCOMPARE(catalog.tables[0].key, (std::vector{0, 1}));
    }

    void findsValues()
    {
        const ValueIndex index =
            fromSqlite("create table bands (name, band_id);\ninsert into bands values ('AC/DC', 'abcdef'), "
                       "('Motörhead', 'x'), ('Iron Maiden', 'y'), ('Blink 182', 'z');\n")
                .values;
        QCOMPARE(index.find(u"ac dc").at(0).kind, ValueMatch::Kind::Folded);
        QCOMPARE(index.find(u"iron maiden").at(0).kind, ValueMatch::Kind::Exact);
        QCOMPARE(index.findNear(u"motorhaed").at(0).value, "Motörhead");
        QVERIFY(index.findNear(u"blink 183").empty() && index.findNear(u"abcdeg").empty());
        QCOMPARE(index.findContaining(u"maiden", 5).at(0).value, "Iron Maiden");
        QVERIFY(index.findContaining(u"maid", 5).empty());
        QCOMPARE(index.findStarting(u"mot", 5).size(), 1U);
    }

    void findsAValueInEachColumnThatHoldsIt()
    {
        const ValueIndex index =
            fromSqlite("create table t (trip_id, start, finish);\ninsert into t values "
                       "('Old Lisbon', 'Old Lisbon', 'Porto'), ('x', 'Porto', 'Old Lisbon');\n")
                .values;
        const auto columnsOf = [](const std::vector<ValueMatch>& matches) {
            std::vector<int> columns;
            std::ranges::transform(matches, std::back_inserter(columns),
                                   [](const ValueMatch& match) { return match.column.column; });
            return columns;
        };
        QCOMPARE(columnsOf(index.findNear(u"old lisbno")), (std::vector{1, 2}));
        QCOMPARE(columnsOf(index.findContaining(u"lisbon", 2)), (std::vector{0, 1}));
    }
};

QUERENT_TEST(CatalogTest)
#include "catalog_test.moc"
