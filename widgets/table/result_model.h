#pragma once

#include "widgets/table/row_pages.h"

#include <QAbstractTableModel>
#include <QTimer>

namespace querent {

/// A result's cells, each fetched and formatted only when a view asks for it.
class ResultModel : public QAbstractTableModel {
public:
    explicit ResultModel(QObject* parent);

    /// There may be no rows at all.
    void setRows(Rows rows);
    /// Makes room for rows that are known to exist.
    void reach(std::int64_t rows);

    RowPages& pages() const { return m_pages; }
    const Rows& rows() const { return m_pages.rows(); }
    /// Empty while the row is on its way.
    std::optional<Value> valueAt(const QModelIndex& index) const;

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    void grow();
    QVariant alignment(int column) const;

    mutable RowPages m_pages;
    int m_rowCount = 0;
    int m_rowsKnown = 0;
    QTimer m_growing;
};

} // namespace querent
