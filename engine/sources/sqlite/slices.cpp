#include "engine/sources/sqlite/slices.h"

#include <QRegularExpression>
#include <QThread>

#include <sqlite3.h>

namespace querent::sqlite {
namespace {

constexpr int mostSlices = 8;

/// An index would serve better than slices do.
bool scansTable(Connection& connection, const QString& sql)
{
    constexpr int detailColumn = 3;
    const Prepared plan = connection.prepare("EXPLAIN QUERY PLAN " + sql);
    if (!plan.statement || sqlite3_step(plan.statement.get()) != SQLITE_ROW)
        return false;
    const QByteArray detail(
        reinterpret_cast<const char*>(sqlite3_column_text(plan.statement.get(), detailColumn)));
    return detail.startsWith("SCAN ") && !detail.contains(" INDEX");
}

/// Nothing for a view, or for a table that has no rowid or hides it under a column's name.
std::optional<std::pair<std::int64_t, std::int64_t>> rowidRange(Connection& connection, const QString& table)
{
    const Prepared columns = connection.prepare("SELECT * FROM " + table);
    const auto isHiding = [](const Prepared::Read& read) {
        return !read.through.isEmpty() || read.column.compare("_rowid_", Qt::CaseInsensitive) == 0;
    };
    const Prepared range = connection.prepare(
        QString("SELECT (SELECT min(_rowid_) FROM main.%1), (SELECT max(_rowid_) FROM main.%1)").arg(table));
    sqlite3_stmt* ends = range.statement.get();
    if (std::ranges::any_of(columns.reads, isHiding) || !ends || sqlite3_step(ends) != SQLITE_ROW
        || sqlite3_column_type(ends, 0) != SQLITE_INTEGER)
        return std::nullopt;
    return std::pair(sqlite3_column_int64(ends, 0), sqlite3_column_int64(ends, 1));
}

} // namespace

QStringList slicesOf(Connection& connection, const QString& table, const QString& sql)
{
    const int count = std::min(QThread::idealThreadCount(), mostSlices);
    // A slice has no rowid of its own.
    if (count < 2 || table.isEmpty() || !connection.canShareWork() || !scansTable(connection, sql)
        || sql.contains("rowid", Qt::CaseInsensitive)
        || sql.contains(QRegularExpression(R"(\b(oid|main)\b)", QRegularExpression::CaseInsensitiveOption)))
        return {};
    const auto range = rowidRange(connection, table);
    if (!range)
        return {};
    const std::int64_t step = range->second / count - range->first / count;
    QStringList slices;
    for (std::int64_t from = range->first; slices.size() < count; from += slices.size() < count ? step : 0) {
        const QString end =
            slices.size() + 1 < count ? QString(" AND _rowid_ < %1").arg(from + step) : QString();
        slices << QString("WITH %1 AS (SELECT * FROM main.%1 WHERE _rowid_ >= %2%3) ")
                      .arg(table, QString::number(from), end);
    }
    return slices;
}

} // namespace querent::sqlite
