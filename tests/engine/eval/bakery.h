#pragma once

#include "engine/eval/evaluate.h"
#include "tests/support/test.h"

namespace querent::test {

/// A small database, and golden sets about it.
class Bakery {
public:
    Bakery()
    {
        scratch.sqlite(
            "bakery.sqlite",
            "CREATE TABLE sales (sale_id INTEGER PRIMARY KEY, sold_on DATE, product TEXT, amount REAL);\n"
            "INSERT INTO sales VALUES (1, '2023-02-01', 'Rye', 10), (2, '2023-06-01', 'Spelt', 10),"
            " (3, '2024-02-01', 'Rye', 30), (4, '2024-03-01', 'Brioche', 45), (5, '2025-01-05', 'Spelt', 7),"
            " (6, '2025-01-09', 'Rye', 2);\n");
    }

    /// Each case is its fields without braces, id or sources, and with backticks for double quotes.
    QString write(const QStringList& cases) const
    {
        QString lines;
        for (int number = 0; const QString& fields : cases)
            lines += "{`id`: `c" + QString::number(++number) + "`, `sources`: [`bakery.sqlite`], " + fields
                     + "}\n";
        return scratch.write("golden.jsonl", lines.replace('`', '"').toUtf8());
    }

    eval::GoldenSet set(const QStringList& cases) const
    {
        const auto read = eval::readGoldenSet(write(cases));
        if (!read)
            qFatal("%s", qPrintable(read.error().message));
        return *read;
    }

    eval::Run run(const QStringList& cases, const eval::RunOptions& options = {})
    {
        return *eval::evaluate(workspace, set(cases), options);
    }

    static constexpr auto right = "`question`: `total amount`, `gold`: [`SELECT SUM(amount) FROM sales`]";
    static constexpr auto wrong = "`question`: `total amount`, `gold`: [`SELECT MAX(amount) FROM sales`]";
    static constexpr auto declined = "`question`: `total tips`, `gold`: [`SELECT 1 FROM sales`]";

    Scratch scratch;
    Workspace workspace;
};

} // namespace querent::test
