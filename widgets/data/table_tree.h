#pragma once

#include "engine/pipeline/dataset.h"

#include <QTreeWidget>

namespace querent {

/// Null for a table that was not imported, such as one in a SQLite file.
const Receipt* receiptOf(const Dataset& dataset, const QString& table);

/// The open tables and their columns.
class TableTree : public QTreeWidget {
    Q_OBJECT

public:
    TableTree();

    void showDataset(DatasetHandle dataset);

signals:
    void tablePointedAt(int table);
    void tableChosen(int table);
    void receiptWanted(const QString& table);
    void columnChosen(const QString& name);

private:
    void addTable(const Table& table);
    /// Only when a table is opened up, as there may be thousands.
    void addColumns(QTreeWidgetItem* tableItem);

    DatasetHandle m_dataset;
};

} // namespace querent
