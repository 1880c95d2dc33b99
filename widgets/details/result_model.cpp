#include "widgets/details/result_model.h"

#include "charts/theme.h"
#include "engine/answer/format.h"

namespace querent {

void ResultModel::setResult(std::shared_ptr<const ResultTable> table, std::vector<ColumnMeaning> meanings)
{
    beginResetModel();
    m_table = std::move(table);
    m_meanings = std::move(meanings);
    m_meanings.resize(columnCount());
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
                             : formatValue(value, m_meanings[index.column()]).left(longestShown).simplified();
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
    case Qt::DisplayRole: return m_table->columns[section].name.simplified();
    case Qt::ToolTipRole: return plainTip(m_table->columns[section].name);
    case Qt::TextAlignmentRole: return alignment(section);
    default: return {};
    }
}

QVariant ResultModel::alignment(int column) const
{
    const bool quantity = isNumeric(m_table->columns[column].type) && !m_meanings[column].grain
                          && m_meanings[column].unit.kind != Unit::Kind::Identifier
                          && !m_meanings[column].bandWidth;
    return ((quantity ? Qt::AlignRight : Qt::AlignLeft) | Qt::AlignVCenter).toInt();
}

} // namespace querent
