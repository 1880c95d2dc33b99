#include "engine/export/export.h"

#include "engine/core/tr.h"
#include "engine/export/read_ahead.h"
#include "engine/export/row_writer.h"

#include <QFileInfo>
#include <QSaveFile>
#include <QTemporaryDir>

#include <filesystem>

namespace querent {
namespace {

using exporting::RowBatch;
using exporting::RowWriter;

Result<std::size_t> writeRows(const Answer& answer, RowWriter& writer, const ExportControl& control)
{
    std::size_t written = 0;
    const auto writeBatch = [&](const RowBatch& batch) -> Status {
        if (batch.columnCount() != answer.table->columns.size())
            return Error{Tr::tr("the data's columns have changed since the question was asked")};
        if (control.stop.stop_requested())
            return Error{Tr::tr("it was cancelled"), Error::Kind::Cancelled};
        if (Status status = writer.write(batch); !status)
            return status;
        written += batch.rowCount();
        if (control.progress)
            control.progress(written);
        return Done{};
    };
    const auto writeTable = [&](const ResultTable& table) {
        constexpr std::size_t rowsAtOnce = 2048;
        Status status = Done();
        for (std::size_t first = 0; status && (first == 0 || first < table.rowCount()); first += rowsAtOnce)
            status = writeBatch(RowBatch(table, first, rowsAtOnce));
        return status;
    };
    const auto writeArrow = [&](const duck::Batch& batch) { return writeBatch(RowBatch(batch)); };
    Status status = writer.begin(answer.table->columns);
    if (status) {
        status = answer.table->truncated ? streamReadingAhead(*answer.dataset->opened.source, answer.sql,
                                                              writeTable, control.stop, writeArrow)
                                         : writeTable(*answer.table);
    }
    if (status)
        status = writer.finish();
    return status ? Result<std::size_t>(written) : status.error();
}

Status copyInto(QFileDevice& target, const QString& draftPath)
{
    constexpr qint64 blockSize = 1 << 20;
    QFile draft(draftPath);
    bool copied = draft.open(QIODevice::ReadOnly);
    while (copied && !draft.atEnd())
        copied = target.write(draft.read(blockSize)) > 0;
    if (copied && target.flush())
        return Done{};
    return Error{draft.error() == QFile::NoError ? target.errorString() : draft.errorString()};
}

/// For the libraries that want a path to write to.
Result<std::size_t> writeThroughDraft(const Answer& answer, ExportFormat format, QFileDevice& target,
                                      const ExportControl& control)
{
    // Beside the file, because the system's folder for such things may be small, or held in memory.
    const QTemporaryDir folder(QFileInfo(target.fileName()).absolutePath() + "/.querent-XXXXXX");
    if (!folder.isValid())
        return Error{folder.errorString()};
    const QString draft = folder.filePath("draft");
    const auto rows =
        writeRows(answer,
                  format == ExportFormat::Xlsx ? *exporting::xlsxWriter(draft, answer.meaning.columns)
                                               : *exporting::parquetWriter(draft, control.stop),
                  control);
    const Status copied = rows ? copyInto(target, draft) : rows.error();
    return copied ? rows : copied.error();
}

Result<std::size_t> writeFile(const Answer& answer, ExportFormat format, QFileDevice& target,
                              const ExportControl& control)
{
    switch (format) {
    case ExportFormat::Csv: return writeRows(answer, *exporting::csvWriter(target), control);
    case ExportFormat::Json: return writeRows(answer, *exporting::jsonWriter(target), control);
    case ExportFormat::Markdown: return writeRows(answer, *exporting::markdownWriter(target), control);
    case ExportFormat::Xlsx:
    case ExportFormat::Parquet: break;
    }
    return writeThroughDraft(answer, format, target, control);
}

/// QSaveFile follows links, keeps permissions and reaches the disk before it replaces anything.
Result<std::size_t> replaceWithRows(const Answer& answer, ExportFormat format, const QString& path,
                                    const ExportControl& control)
{
    QSaveFile target(path);
    if (!target.open(QIODevice::WriteOnly))
        return Error{target.errorString()};
    const auto rows = writeFile(answer, format, target, control);
    return !rows || target.commit() ? rows : Error{target.errorString()};
}

} // namespace

Result<ExportFormat> exportFormatOf(const QString& path)
{
    if (const auto format = fromKey<ExportFormat>(QFileInfo(path).suffix().toLower()))
        return *format;
    return Error{Tr::tr("Rows are exported as .csv, .xlsx, .parquet, .json or .md, and %1 is none of them.")
                     .arg(path)};
}

Status checkNotASource(const QString& path, const Dataset& dataset)
{
    QStringList files = dataset.paths;
    for (const Receipt& receipt : dataset.opened.receipts)
        files << receipt.file;
    for (const QString& file : files) {
        std::error_code absent;
        if (std::filesystem::equivalent(QFileInfo(path).filesystemFilePath(),
                                        QFileInfo(file).filesystemFilePath(), absent))
            return Error{Tr::tr("%1 is open as a source, and Querent never changes one. Choose another name.")
                             .arg(path)};
    }
    return Done{};
}

Result<std::size_t> exportRows(const Answer& answer, const QString& path, const ExportControl& control)
{
    const auto format = exportFormatOf(path);
    if (!format)
        return format.error();
    if (!answer.table)
        return Error{Tr::tr("This answer has no rows to export.")};
    if (const Status safe = checkNotASource(path, *answer.dataset); !safe)
        return safe.error();
    const auto rows = replaceWithRows(answer, *format, path, control);
    if (rows)
        return rows;
    return Error{Tr::tr("Nothing was exported to %1: %2").arg(path, rows.error().message), rows.error().kind};
}

} // namespace querent
