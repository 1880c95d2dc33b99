#pragma once

#include "engine/pipeline/ask.h"
#include "tests/support/test.h"

namespace querent::test {

/// A small CSV file, open for questions.
struct Sales {
    static constexpr const char* csv = "region,product,sold on,amount\n"
                                       "North,Tea,2024-01-15,10\n"
                                       "North,Zarzaparrilla,2024-02-20,20\n"
                                       "South,Tea,2024-03-18,5\n"
                                       "West,Tea,2024-04-25,7\n"
                                       "West,Cocoa,2024-04-26,1\n";

    Request question(const QString& text) const { return {.text = text, .dataset = dataset}; }
    Request sql(const QString& text) const
    {
        return {.kind = Request::Kind::Sql, .text = text, .dataset = dataset};
    }

    Scratch scratch;
    DatasetHandle dataset = *openDataset({scratch.write("sales.csv", csv)});
};

} // namespace querent::test
