#pragma once

#include "engine/answer/column_text.h"

#include <QAbstractTableModel>

#include <memory>

namespace querent {

/// A result's cells, each formatted only when a view asks for it.
class ResultModel : public QAbstractTableModel {
public:
    using QAbstractTableModel::QAbstractTableModel;

    /// The table may be null.
    void setResult(std::shared_ptr<const ResultTable> table, std::vector<ColumnMeaning> meanings);

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QVariant alignment(int column) const;

    std::shared_ptr<const ResultTable> m_table;
    std::vector<ColumnText> m_columns;
};

} // namespace querent
