#include "engine/explore/row_spool.h"

#include "engine/core/home.h"
#include "engine/core/tr.h"

#include <QDataStream>

#include <array>

namespace querent {
namespace {

/// Applies `move` to what a cell holds, as a type that QDataStream knows.
template <typename Cell, typename Move>
void transfer(Cell& cell, const Move& move)
{
    std::visit(
        [&]<typename Held>(Held& held) {
            if constexpr (std::is_same_v<Held, Decimal>) {
                move(held.digits);
            } else if constexpr (std::is_same_v<Held, std::int64_t>) {
                qint64 number = held;
                move(number);
                held = number;
            } else if constexpr (!std::is_same_v<Held, Null>) {
                move(held);
            }
        },
        cell);
}

Value readCell(QDataStream& in)
{
    static const auto blanks = []<std::size_t... kind>(std::index_sequence<kind...>) {
        return std::array{Value(std::in_place_index<kind>)...};
    }(std::make_index_sequence<std::variant_size_v<Value>>());
    quint8 kind = 0;
    in >> kind;
    Value cell = blanks[kind % blanks.size()];
    transfer(cell, [&](auto& held) { in >> held; });
    return cell;
}

void writeRow(QDataStream& out, ResultTable& batch, std::size_t row)
{
    for (ResultColumn& column : batch.columns) {
        out << static_cast<quint8>(column.values[row].index());
        transfer(column.values[row], [&](const auto& held) { out << held; });
    }
}

} // namespace

Status RowSpool::fill(const Rows& rows, const std::function<void(int)>& grown, const std::stop_token& stop)
{
    for (const ResultColumn& column : rows.first->columns)
        m_outline.columns.push_back({column.name, column.type});
    m_file.setFileTemplate(cacheFolder("rows") + "/XXXXXX");

    int count = 0;
    QByteArray page;
    const auto read = [&](ResultTable batch) -> Status {
        if (batch.columns.size() != m_outline.columns.size())
            return Error{Tr::tr("The data has changed. Ask again to see the rest.")};
        for (std::size_t row = 0; row < batch.rowCount() && count < mostRows;) {
            QDataStream out(&page, QIODevice::Append);
            do
                writeRow(out, batch, row++);
            while (++count % pageRows != 0 && row < batch.rowCount());
            if (count % pageRows != 0)
                break;
            if (const Status kept = append(std::exchange(page, {})); !kept)
                return kept;
        }
        grown(count - count % pageRows);
        return count < mostRows ? Status(Done()) : Error();
    };
    Status filled = rows.dataset->opened.source->stream(chosenSql(rows), read, stop);
    if (filled || count == mostRows)
        filled = append(page);
    if (filled)
        grown(count);
    return filled;
}

Status RowSpool::append(const QByteArray& page)
{
    const std::scoped_lock lock(m_mutex);
    if (!(m_file.isOpen() || m_file.open()) || !m_file.seek(m_pageStarts.back())
        || m_file.write(page) != page.size() || !m_file.flush())
        return Error{Tr::tr("The rows cannot be kept on disk: %1").arg(m_file.errorString())};
    m_pageStarts.push_back(m_file.pos());
    return Done();
}

Result<ResultTable> RowSpool::page(int index)
{
    QByteArray bytes;
    {
        const std::scoped_lock lock(m_mutex);
        if (index + 1 >= std::ssize(m_pageStarts) || !m_file.seek(m_pageStarts[index]))
            return Error{Tr::tr("Those rows have not been read.")};
        bytes = m_file.read(m_pageStarts[index + 1] - m_pageStarts[index]);
    }
    ResultTable table = m_outline;
    for (QDataStream in(bytes); !in.atEnd();) {
        for (ResultColumn& column : table.columns)
            column.values.push_back(readCell(in));
    }
    return table;
}

} // namespace querent
