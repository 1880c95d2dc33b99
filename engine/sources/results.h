#pragma once

#include "engine/sources/source.h"

#include <limits>

/// What every backend does alike with a query's outcome.
namespace querent {

/// For queries that Querent wrote itself, which only the user's cancel should stop.
inline constexpr QueryLimits noLimits{std::numeric_limits<std::size_t>::max(), std::chrono::hours(24 * 365)};

Error cancelledError();
Error timedOutError(std::chrono::milliseconds limit);

namespace duck {
struct Batch;
}

/// Takes the next rows as DuckDB gives them, which spares making a Value of every cell.
using ArrowReader = std::function<Status(const duck::Batch&)>;

/// Gathers a result's rows up to a limit, or passes them on in batches.
class RowSink {
public:
    explicit RowSink(const QueryLimits& limits, BatchReader read = {}, ArrowReader readArrow = {})
        : m_limits(limits), m_read(std::move(read)), m_readArrow(std::move(readArrow))
    {
    }

    const QueryLimits& limits() const { return m_limits; }
    bool hasColumns() const { return !m_rows.columns.empty(); }

    enum class Types { Declared, FromValues };

    /// Repeats of a name are numbered: "Name", "Name_2".
    void setColumns(std::vector<ResultColumn> columns, Types types = Types::Declared);

    /// For a statement that is run in another form: the names that its columns had, whatever they are then
    /// set to.
    void nameColumns(const QStringList& names) { m_names = names; }

    /// Adds the row whose cells `cellAt` gives by column. False once no more rows are wanted.
    template <typename CellAt>
    bool add(const CellAt& cellAt)
    {
        if (!makeRoom())
            return false;
        for (int column = 0; column < std::ssize(m_rows.columns); ++column)
            m_rows.columns[column].values.push_back(cellAt(column));
        return true;
    }

    bool takesArrow() const { return bool(m_readArrow); }
    /// False once no more rows are wanted.
    bool addArrow(const duck::Batch& batch) { return bool(m_passedOn = m_readArrow(batch)); }

    /// The rows not yet passed on, unless the query or the reader failed.
    Result<ResultTable> finish(const Status& fetched);
    /// Passes those on as well.
    Status drain(const Status& fetched);

private:
    bool makeRoom();
    ResultTable takeRows();

    QueryLimits m_limits;
    BatchReader m_read;
    ArrowReader m_readArrow;
    Status m_passedOn = Done();
    Types m_types = Types::Declared;
    QStringList m_names;
    ResultTable m_rows;
};

} // namespace querent
