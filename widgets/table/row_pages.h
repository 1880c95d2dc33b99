#pragma once

#include "engine/answer/column_text.h"
#include "engine/explore/row_spool.h"
#include "widgets/common/job.h"

#include <QCache>
#include <QRect>

namespace querent {

/// A result's rows for a view: the first at once, and the others as they are asked for, with only the pages
/// last used kept in memory.
class RowPages : public QObject {
    Q_OBJECT

public:
    struct Page {
        Page(std::shared_ptr<const ResultTable> rows, const std::vector<ColumnMeaning>& meanings,
             int firstRow);

        std::shared_ptr<const ResultTable> table;
        std::vector<ColumnText> texts;
        int firstRow;
    };

    void reset(Rows rows);
    const Rows& rows() const { return m_rows; }
    /// Null while there is no result.
    const Page* firstPage() const { return m_first ? &*m_first : nullptr; }

    /// Null while the row is on its way, in which case loaded() follows.
    const Page* pageOf(int row);

    /// Puts the cells on the clipboard once they have been read.
    void copy(QRect cells, bool withHeadings);

signals:
    void loaded(int firstRow, int lastRow);
    /// At least this many rows exist.
    void grown(int rows);
    void copied();
    void failed(const QString& message);

private:
    void startSpool();
    bool hasSpooled(int row) const { return row < m_spooled; }
    void loadWanted();
    void copyOnceRead();

    Rows m_rows;
    std::optional<Page> m_first;
    std::shared_ptr<RowSpool> m_spool;
    int m_spooled = 0;
    QCache<int, Page> m_pages{8};
    /// The page last asked for comes last.
    QList<int> m_wanted;
    QRect m_cellsToCopy;
    bool m_copyHeadings = false;
    Job m_spooling;
    Job m_loading;
    Job m_copying;
};

} // namespace querent
