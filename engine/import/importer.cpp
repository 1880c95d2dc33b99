#include "engine/import/importer.h"

#include "engine/core/tr.h"
#include "engine/import/columns/convert.h"
#include "engine/import/limits.h"
#include "engine/import/store/end_to_end.h"

#include <QFileInfo>

#include <mutex>
#include <numeric>
#include <span>

namespace querent::files {
namespace {

Manifest manifestOf(ImportedTables tables)
{
    Manifest manifest;
    for (ImportedTable& table : tables) {
        if (table.select.isEmpty()) {
            manifest.stored.push_back(std::move(table.stored));
        } else {
            manifest.derived << table.select;
            manifest.stackings.push_back(std::move(table.stacking));
        }
        manifest.tables.push_back(std::move(table.schema));
        manifest.receipts.push_back(std::move(table.receipt));
    }
    layStacksEndToEnd(manifest);
    return manifest;
}

/// How many of these files, from the first on, to survey side by side. A large one fills the cores by itself.
qsizetype batchSize(std::span<const qint64> sizes)
{
    constexpr qint64 smallBytes = limits::megabyte;
    const auto isLarge = [](qint64 size) { return size > smallBytes; };
    return std::max<qsizetype>(1, std::ranges::find_if(sizes, isLarge) - sizes.begin());
}

} // namespace

Result<Manifest> Importer::importAll(const QStringList& files, const Job& job)
{
    Status status = importFiles(files, job);
    if (status && m_habits.learntLate()) {
        m_tables = {};
        m_names = {};
        status = importFiles(files, job);
    }
    if (!status)
        return status.error();
    std::ranges::move(stackSimilar(m_tables, m_names), std::back_inserter(m_tables));
    ImportedTables byPeriod;
    for (const ImportedTable& table : m_tables)
        std::ranges::move(unpivotPeriods(table, m_names), std::back_inserter(byPeriod));
    std::ranges::move(byPeriod, std::back_inserter(m_tables));
    return manifestOf(std::move(m_tables));
}

Status Importer::importFiles(const QStringList& files, const Job& job)
{
    std::vector<qint64> sizes;
    for (const QString& path : files)
        sizes.push_back(QFileInfo(path).size());
    const auto total = static_cast<double>(std::reduce(sizes.begin(), sizes.end(), qint64(1)));
    double done = 0;
    for (qsizetype first = 0; first < files.size();) {
        const std::span rest = std::span(sizes).subspan(first);
        const qsizetype count = batchSize(rest);
        const auto bytes = static_cast<double>(std::reduce(rest.begin(), rest.begin() + count));
        const double from = std::exchange(done, done + bytes / total);
        if (Status status = importBatch(files.mid(first, count), job.part(from, done)); !status)
            return status;
        first += count;
    }
    return Done();
}

Status Importer::importBatch(const QStringList& files, const Job& job)
{
    constexpr double surveying = 0.8;
    const auto count = static_cast<double>(files.size());
    std::vector<std::optional<Result<SurveyedFile>>> waiting(files.size());
    std::mutex inTurn;
    qsizetype next = 0;
    const auto jobOf = [&](qsizetype index) {
        const auto place = static_cast<double>(index);
        return job.part(place / count, (place + 1) / count,
                        Tr::tr("Reading %1").arg(QFileInfo(files[index]).fileName()));
    };
    const auto read = [&](qsizetype index) -> Status {
        // Only the file whose turn it is reports its progress.
        Result<SurveyedFile> surveyed = surveyFile(
            files[index], m_database, (index == 0 ? jobOf(0) : Job({}, job.stop())).part(0, surveying));
        const std::scoped_lock lock(inTurn);
        waiting[index] = std::move(surveyed);
        // Names and habits depend on the files before, so the rest is done in order.
        for (; next < files.size() && waiting[next]; ++next) {
            Result<SurveyedFile> file = *std::exchange(waiting[next], std::nullopt);
            if (const Status status = file ? importFile(*file, jobOf(next).part(surveying, 1)) : file.error();
                !status)
                return Error{Tr::tr("%1 cannot be opened. %2")
                                 .arg(QFileInfo(files[next]).fileName(), status.error().message)};
        }
        return Done();
    };
    const Status status = Job({}, job.stop()).inParallel(files.size(), read);
    return job.cancelled() ? cancelledError() : status;
}

void Importer::importParquet(const SurveyedFile& file, ParquetTable loaded)
{
    ImportedTable table = newTable(file, {}, 0);
    table.schema.columns = loaded.columns;
    table.receipt.rowsRead = loaded.stored.rowCount();
    for (const ColumnSchema& column : loaded.columns)
        table.receipt.columns << column.name;
    table.stored = std::move(loaded.stored);
    m_tables.push_back(std::move(table));
}

Status Importer::importFile(SurveyedFile& file, const Job& job)
{
    const std::size_t first = m_tables.size();
    if (file.parquet)
        importParquet(file, std::move(*file.parquet));
    const auto sheets = static_cast<double>(file.sheets.size());
    for (double done = 0; SurveyedSheet & sheet : file.sheets) {
        if (Status status = importSheet(file, sheet, job.part(done / sheets, (done + 1) / sheets)); !status)
            return status;
        sheet = {};
        ++done;
    }
    if (m_tables.size() == first)
        return Error{Tr::tr("It is empty.")};
    // A key follows its parent to the name that it was given here.
    const std::span added(m_tables.begin() + static_cast<std::ptrdiff_t>(first), m_tables.end());
    for (ImportedTable& table : added) {
        for (ForeignKey& key : table.schema.foreignKeys) {
            const auto isParent = [&](const ImportedTable& other) {
                return other.label.compare(key.parentTable, Qt::CaseInsensitive) == 0;
            };
            if (const auto parent = std::ranges::find_if(added, isParent); parent != added.end())
                key.parentTable = parent->schema.name;
        }
    }
    return Done();
}

Status Importer::importSheet(SurveyedFile& file, const SurveyedSheet& sheet, const Job& job)
{
    for (const SurveyedTable& surveyed : sheet.tables) {
        ImportedTable table = newTable(file, *sheet.sheet, surveyed.number);
        const TableLayout& layout = surveyed.layout;
        if (sheet.tables.size() > 1) {
            const QString text = Tr::tr("%1 holds %2 tables. This one starts at row %3, column %4.")
                                     .arg(quoted(table.label), QString::number(sheet.tables.size()),
                                          QString::number(layout.headerRow.value_or(layout.firstRow) + 1),
                                          QString::number(layout.band.left + 1));
            table.receipt.notes.push_back({ImportNote::Topic::Layout, {}, text, true});
            table.label = table.schema.name;
        }
        if (Status status = importTable(file, *sheet.sheet, surveyed, std::move(table), job); !status)
            return status;
    }
    return Done();
}

ImportedTable Importer::newTable(const SurveyedFile& file, const Sheet& sheet, std::size_t number)
{
    const QString stem = stemOf(file.path);
    QString name = sheet.designed ? sheet.name : tableName(sheet.name.isEmpty() ? stem : sheet.name);
    if (m_names.has(name) && !sheet.name.isEmpty()
        && (m_tables.empty() || m_tables.back().receipt.file != file.path
            || !m_tables.back().receipt.part.startsWith(sheet.name + '#')))
        name = tableName(stem + '_' + sheet.name);
    name = m_names.take(name);
    return {
        .schema = {.name = name, .primaryKey = sheet.primaryKey, .foreignKeys = sheet.foreignKeys},
        .receipt = {.table = name, .file = file.path, .notes = sheet.notes, .part = partName(sheet, number)},
        .label = sheet.name.isEmpty() ? stem : sheet.name,
        .designed = sheet.designed};
}

Status Importer::importTable(SurveyedFile& file, const Sheet& sheet, const SurveyedTable& surveyed,
                             ImportedTable table, const Job& job)
{
    const TableLayout& layout = surveyed.layout;
    Receipt& receipt = table.receipt;
    const TablePlan plan =
        planTable(sheet, layout, surveyed.survey, file.corrections[receipt.part], m_habits);
    if (plan.columns.empty())
        return Done();
    Result<StoredTable> stored = convertTable(layout, plan.columns, job);
    if (!stored)
        return stored.error();
    table.stored = std::move(*stored);

    for (const OutputColumn& column : plan.columns) {
        const bool own = column.holds == OutputColumn::Holds::Values;
        table.schema.columns.push_back({column.name, column.type(), own ? column.format.unit : Unit()});
        if (own)
            receipt.columns << column.name;
    }
    table.emptyColumns = plan.emptyColumns;
    receipt.rowsRead = static_cast<std::int64_t>(layout.rowCount());
    receipt.rowsSetAside = static_cast<std::int64_t>(layout.rowsSetAside);
    receipt.headerRow = layout.headerRow ? static_cast<int>(*layout.headerRow) + 1 : 0;
    receipt.lastRow = sheet.columns ? 0 : static_cast<std::int64_t>(sheet.grid.rowCount());

    for (const Notes& notes : {layout.notes, plan.notes})
        receipt.notes.insert(receipt.notes.end(), notes.begin(), notes.end());
    // The user's word on the header settles the layout, whose notes then stay on the receipt only.
    const std::optional<int> given = file.corrections[receipt.part].headerRow;
    for (ImportNote& note : receipt.notes) {
        if (given == receipt.headerRow && note.topic != ImportNote::Topic::ColumnType
            && note.topic != ImportNote::Topic::DateOrder)
            note.caution = false;
    }
    if (sheet.grid.trimmedCells() > 0)
        receipt.notes.push_back(
            {ImportNote::Topic::Layout, {}, Tr::tr("Spaces were trimmed from the ends of cells.")});
    m_tables.push_back(std::move(table));
    return Done();
}

} // namespace querent::files
