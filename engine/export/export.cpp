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

using exporting::RowWriter;

constexpr std::size_t rowsBetweenReports = 4096;

Result<std::size_t> writeRows(const Answer& answer, RowWriter& writer, const ExportControl& control)
{
    std::size_t written = 0;
    const auto writeBatch = [&](const auto& fetched) -> Status {
        const exporting::RowBatch batch(fetched);
        if (batch.columnCount() != answer.table->columns.size())
            return Error{Tr::tr("the data's columns have changed since the question was asked")};
        for (std::size_t row = 0; row < batch.rowCount(); ++row) {
            if (control.stop.stop_requested())
                return Error{Tr::tr("it was cancelled"), Error::Kind::Cancelled};
            if (Status status = writer.write(batch, row); !status)
                return status;
            if (++written % rowsBetweenReports == 0 && control.progress)
                control.progress(written);
        }
        return Done{};
    };
    Status status = writer.begin(answer.table->columns);
    if (status) {
        status = answer.table->truncated ? streamReadingAhead(*answer.dataset->opened.source, answer.sql,
                                                              writeBatch, control.stop, writeBatch)
                                         : writeBatch(*answer.table);
    }
    if (status)
        status = writer.finish(control.stop);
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
                                               : *exporting::parquetWriter(draft),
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
