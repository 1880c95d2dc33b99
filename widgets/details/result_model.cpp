#include "widgets/details/result_model.h"

#include "charts/theme.h"

namespace querent {
namespace {

/// A long heading over short figures would push other columns out of sight.
QString onTwoLinesIfLong(QString heading)
{
    constexpr qsizetype longestLine = 16;
    const qsizetype middle = heading.size() / 2;
    const qsizetype before = heading.lastIndexOf(' ', middle);
    const qsizetype after = heading.indexOf(' ', middle);
    const qsizetype gap = after < 0 || (before >= 0 && middle - before <= after - middle) ? before : after;
    if (heading.size() > longestLine && gap > 0)
        heading[gap] = '\n';
    return heading;
}

} // namespace

void ResultModel::setResult(std::shared_ptr<const ResultTable> table, std::vector<ColumnMeaning> meanings)
{
    beginResetModel();
    m_table = std::move(table);
    m_columns = m_table ? columnTexts(*m_table, std::move(meanings)) : std::vector<ColumnText>();
    endResetModel();
}

int ResultModel::rowCount(const QModelIndex& parent) const
{
    return m_table && !parent.isValid() ? static_cast<int>(m_table->rowCount()) : 0;
}

int ResultModel::columnCount(const QModelIndex& parent) const
{
    return m_table && !parent.isValid() ? static_cast<int>(m_table->columns.size()) : 0;
}

QVariant ResultModel::data(const QModelIndex& index, int role) const
{
    constexpr qsizetype longestShown = 300;
    if (!index.isValid())
        return {};
    const Value& value = m_table->at(index.row(), index.column());
    switch (role) {
    case Qt::DisplayRole:
        return isNull(value) ? QString(u'–')
                             : m_columns[index.column()].cell(index.row()).left(longestShown).simplified();
    case Qt::ToolTipRole: return plainTip(toText(value));
    case Qt::ForegroundRole: return isNull(value) ? colours().faint : colours().ink;
    case Qt::TextAlignmentRole: return alignment(index.column());
    default: return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    switch (role) {
    case Qt::DisplayRole: return onTwoLinesIfLong(m_columns[section].heading());
    case Qt::ToolTipRole: return plainTip(m_table->columns[section].name);
    case Qt::TextAlignmentRole: return alignment(section);
    default: return {};
    }
}

QVariant ResultModel::alignment(int column) const
{
    return ((m_columns[column].isQuantity() ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace querent
