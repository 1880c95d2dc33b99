#include "widgets/data/table_tree.h"

#include "engine/answer/format.h"
#include "engine/explore/first_look.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/data/column_facts.h"

#include <QHeaderView>

#include <algorithm>

namespace querent {
namespace {

enum TreeColumn { NameColumn, RowsColumn, ReceiptColumn };

} // namespace

const Receipt* receiptOf(const Dataset& dataset, const QString& table)
{
    const auto found = std::ranges::find(dataset.opened.receipts, table, &Receipt::table);
    return found == dataset.opened.receipts.end() ? nullptr : &*found;
}

TableTree::TableTree()
{
    ui::named(this, "tables", tr("Tables and columns"));
    setColumnCount(3);
    setHeaderHidden(true);
    setIndentation(16);
    setUniformRowHeights(true);
    setSelectionMode(NoSelection);
    setFocusPolicy(Qt::TabFocus);
    setExpandsOnDoubleClick(false);
    header()->setStretchLastSection(false);
    header()->setMinimumSectionSize(0);
    header()->setSectionResizeMode(NameColumn, QHeaderView::Stretch);
    header()->setSectionResizeMode(RowsColumn, QHeaderView::ResizeToContents);
    setColumnWidth(ReceiptColumn, 26);

    connect(this, &QTreeWidget::itemExpanded, this, &TableTree::addColumns);
    connect(this, &QTreeWidget::itemClicked, this, [this](QTreeWidgetItem* item, int column) {
        if (column == ReceiptColumn && !item->icon(column).isNull())
            emit receiptWanted(item->text(NameColumn));
        else
            item->setExpanded(!item->isExpanded());
        emit tablePointedAt(indexOfTopLevelItem(item->parent() ? item->parent() : item));
    });
    connect(this, &QTreeWidget::itemActivated, this, [this](QTreeWidgetItem* item) {
        if (item->parent())
            emit columnChosen(item->text(NameColumn));
        else
            emit tableChosen(indexOfTopLevelItem(item));
    });
}

void TableTree::showDataset(DatasetHandle dataset)
{
    m_dataset = std::move(dataset);
    clear();
    if (!m_dataset)
        return;
    setColumnHidden(ReceiptColumn, m_dataset->opened.receipts.empty());
    const std::vector<Table>& tables = m_dataset->catalog->tables;
    for (const Table& table : tables)
        addTable(table);
    constexpr std::size_t mostWithOneOpen = 6;
    if (!tables.empty() && tables.size() <= mostWithOneOpen)
        topLevelItem(mainTable(*m_dataset->catalog))->setExpanded(true);
}

void TableTree::addTable(const Table& table)
{
    const QString rows = table.studied == Table::Studied::Whole ? formatCount(table.rowCount)
                         : table.rowCount > 0                   ? u'≈' + formatCompact(table.rowCount, {})
                                                                : QString();
    auto* item = new QTreeWidgetItem(this, {table.name, rows});
    item->setChildIndicatorPolicy(QTreeWidgetItem::ShowIndicator);
    item->setIcon(NameColumn, ui::icon(table.origin == TableSchema::Origin::View ? "bookmark" : "table",
                                       colours().accent));
    item->setFont(NameColumn, themeFont(13, QFont::Medium));
    item->setFont(RowsColumn, themeFont(12));
    item->setForeground(RowsColumn, colours().muted);
    item->setTextAlignment(RowsColumn, Qt::AlignRight | Qt::AlignVCenter);
    const QString tip = tr("%1\n%2\nDouble-click to browse it").arg(table.name, rowsText(table));
    item->setToolTip(NameColumn, plainTip(tip));
    item->setToolTip(RowsColumn, plainTip(tip));

    if (const Receipt* receipt = receiptOf(*m_dataset, table.name)) {
        const bool caution = std::ranges::any_of(receipt->notes, &ImportNote::caution);
        item->setIcon(ReceiptColumn, caution ? ui::icon("warning", colours().caution) : ui::icon("receipt"));
        item->setToolTip(ReceiptColumn, tr("See or correct how this table was read"));
    }
}

void TableTree::addColumns(QTreeWidgetItem* tableItem)
{
    if (tableItem->parent() || tableItem->childCount() > 0)
        return;
    for (const Column& column : m_dataset->catalog->tables[indexOfTopLevelItem(tableItem)].columns) {
        auto* item = new QTreeWidgetItem({column.name});
        item->setIcon(NameColumn, ui::icon(columnIconName(column)));
        item->setToolTip(NameColumn, plainTip(describeColumn(column)));
        tableItem->addChild(item);
        item->setFirstColumnSpanned(true);
    }
}

} // namespace querent
