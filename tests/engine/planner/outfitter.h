#pragma once

#include "engine/pipeline/ask.h"
#include "tests/support/test.h"

namespace querent::test {

/// The books of a small outdoor shop, held both as CSV files and as a SQLite file. data/README.md lists its
/// traps.
class Outfitter {
public:
    static const Outfitter& shared();
    static QDate today() { return {2024, 7, 15}; }

    /// The same data in each dialect.
    const std::vector<DatasetHandle>& datasets() const { return m_datasets; }

    /// Runs SQLite's SQL, which may use the views of data/views.sql.
    Result<ResultTable> reference(const QString& sql) const;

private:
    Outfitter();

    Scratch m_scratch;
    std::vector<DatasetHandle> m_datasets;
    DatasetHandle m_reference;
};

Answer askPlanner(const DatasetHandle& dataset, const QString& question, const PlanHandle& previous = {});

/// The dialect, question, SQL and words of an answer, for a failed test to show.
QString transcript(const Answer& answer);

QString projectText(const QString& relative);

} // namespace querent::test
