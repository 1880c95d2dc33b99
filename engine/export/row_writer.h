#pragma once

#include "engine/core/result.h"
#include "engine/export/row_batch.h"
#include "engine/planner/meaning.h"

#include <QFileDevice>

#include <memory>
#include <stop_token>

namespace querent::exporting {

/// Writes one file of one format, some rows at a time. A column's values need not all be of one type.
class RowWriter {
public:
    virtual ~RowWriter() = default;

    virtual Status begin(const std::vector<ResultColumn>& columns) = 0;
    virtual Status write(const RowBatch& rows) = 0;
    virtual Status finish() = 0;
};

// `file` is open.
std::unique_ptr<RowWriter> csvWriter(QFileDevice& file);
std::unique_ptr<RowWriter> jsonWriter(QFileDevice& file);
std::unique_ptr<RowWriter> markdownWriter(QFileDevice& file);

// `path` lies in an empty folder, which the writer may use as it likes.
std::unique_ptr<RowWriter> parquetWriter(const QString& path, const std::stop_token& stop);
/// The part of it for rows whose types only their values show.
std::unique_ptr<RowWriter> stagedParquetWriter(const QString& path, std::stop_token stop);
std::unique_ptr<RowWriter> xlsxWriter(const QString& path, std::vector<ColumnMeaning> meanings);

} // namespace querent::exporting
