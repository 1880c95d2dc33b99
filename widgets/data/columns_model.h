#pragma once

#include "engine/explore/first_look.h"

#include <QAbstractTableModel>

namespace querent {

/// What the catalog knows of a table's columns, a row each, and their distributions as they are found.
class ColumnsModel : public QAbstractTableModel {
public:
    enum Section { Name, Type, Gaps, Spread, Values, SectionCount };

    using QAbstractTableModel::QAbstractTableModel;

    /// -1 for none.
    void setTable(DatasetHandle dataset, int table);
    void setDistribution(int column, Distribution distribution);

    const DatasetHandle& dataset() const { return m_dataset; }
    int table() const { return m_table; }
    const Distribution& distribution(int column) const { return m_distributions[column]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    QString text(int place, int section) const;

    DatasetHandle m_dataset;
    int m_table = -1;
    std::vector<Distribution> m_distributions;
};

} // namespace querent
