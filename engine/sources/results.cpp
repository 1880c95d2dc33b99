#include "engine/sources/results.h"

#include "engine/core/tr.h"

#include <QSet>

namespace querent {
namespace {

constexpr std::size_t rowsPerBatch = 2048;

template <typename T>
bool holdsAny(const std::vector<Value>& values)
{
    return std::ranges::any_of(values, [](const Value& value) { return std::holds_alternative<T>(value); });
}

/// The narrowest type that covers every cell.
ValueType commonType(const std::vector<Value>& values)
{
    if (holdsAny<QString>(values))
        return ValueType::Text;
    if (holdsAny<QByteArray>(values))
        return ValueType::Binary;
    if (holdsAny<double>(values))
        return ValueType::Real;
    return holdsAny<std::int64_t>(values) ? ValueType::Integer : ValueType::Text;
}

void makeNamesUnique(ResultTable& table)
{
    QSet<QString> taken;
    for (const ResultColumn& column : table.columns)
        taken << column.name;
    QHash<QString, int> copies;
    for (ResultColumn& column : table.columns) {
        const QString name = column.name;
        int& copy = copies[name];
        if (++copy == 1)
            continue;
        while (taken.contains(column.name = name + '_' + QString::number(copy)))
            ++copy;
        taken << column.name;
    }
}

} // namespace

Error cancelledError()
{
    return {Tr::tr("Cancelled."), Error::Kind::Cancelled};
}

Error timedOutError(std::chrono::milliseconds limit)
{
    return {Tr::tr("The query was stopped at its time limit of %1 s.")
                .arg(std::chrono::duration<double>(limit).count()),
            Error::Kind::TimedOut};
}

void RowSink::setColumns(std::vector<ResultColumn> columns, Types types)
{
    m_rows.columns = std::move(columns);
    for (qsizetype at = 0; at < m_names.size() && m_names.size() == std::ssize(m_rows.columns); ++at)
        m_rows.columns[at].name = m_names[at];
    m_types = types;
    makeNamesUnique(m_rows);
}

bool RowSink::makeRoom()
{
    if (m_read && m_rows.rowCount() == rowsPerBatch) {
        m_passedOn = m_read(takeRows());
        for (ResultColumn& column : m_rows.columns)
            column.values.reserve(rowsPerBatch);
    }
    m_rows.truncated = m_rows.rowCount() == m_limits.maxRows;
    return m_passedOn && !m_rows.truncated;
}

ResultTable RowSink::takeRows()
{
    ResultTable taken{.truncated = m_rows.truncated};
    for (ResultColumn& column : m_rows.columns) {
        ValueType type = m_types == Types::FromValues ? commonType(column.values) : column.type;
        if (type == ValueType::Integer && holdsAny<Decimal>(column.values))
            type = ValueType::Decimal;
        else if (type == ValueType::Decimal && holdsAny<std::int64_t>(column.values)
                 && !holdsAny<Decimal>(column.values))
            type = ValueType::Integer;
        taken.columns.push_back({column.name, type, std::exchange(column.values, {})});
    }
    return taken;
}

Result<ResultTable> RowSink::finish(const Status& fetched)
{
    if (!m_passedOn)
        return m_passedOn.error();
    if (!fetched)
        return fetched.error();
    return takeRows();
}

Status RowSink::drain(const Status& fetched)
{
    Result<ResultTable> last = finish(fetched);
    return last ? m_read(std::move(*last)) : last.error();
}

} // namespace querent
