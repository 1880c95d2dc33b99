#include "widgets/data/columns_model.h"

#include "engine/answer/format.h"
#include "engine/core/tr.h"
#include "widgets/common/style.h"
#include "widgets/data/column_facts.h"

namespace querent {
namespace {

QString gapsText(const Profile& profile, std::int64_t rows)
{
    if (!profile.exact)
        return profile.missing == 0 ? Tr::tr("None seen") : Tr::tr("Some");
    if (profile.missing == 0 || rows == 0)
        return Tr::tr("None");
    const double share = static_cast<double>(profile.missing) / static_cast<double>(rows);
    return QString("%1 (%2)").arg(formatCompact(profile.missing, {}),
                                  formatNumber(share, {Unit::Kind::Fraction}));
}

QString valuesText(const Column& column, const Distribution& distribution)
{
    constexpr std::size_t mostNamed = 5;
    if (distribution.kind != Distribution::Kind::Commonest)
        return rangeText(column);
    QStringList values;
    for (std::size_t place = 0; place < std::min(distribution.bars.size(), mostNamed); ++place)
        values << valueText(distribution.bars[place].value, column);
    const QString list = values.join(", ").simplified();
    return column.profile.distinct > values.size() ? list + ", …" : list;
}

} // namespace

void ColumnsModel::setTable(DatasetHandle dataset, int table)
{
    beginResetModel();
    m_dataset = std::move(dataset);
    m_table = table;
    m_distributions.assign(table < 0 ? 0 : m_dataset->catalog->tables[table].columns.size(), {});
    endResetModel();
}

void ColumnsModel::setDistribution(int column, Distribution distribution)
{
    m_distributions[column] = std::move(distribution);
    emit dataChanged(index(column, Spread), index(column, Values));
}

int ColumnsModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_distributions.size());
}

int ColumnsModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : SectionCount;
}

QVariant ColumnsModel::data(const QModelIndex& index, int role) const
{
    if (!index.isValid())
        return {};
    const Column& column = m_dataset->catalog->column({m_table, index.row()});
    const int section = index.column();
    switch (role) {
    case Qt::DisplayRole: return text(index.row(), section);
    case Qt::ToolTipRole: return plainTip(describeColumn(column));
    case Qt::DecorationRole: return section == Name ? ui::icon(columnIconName(column)) : QVariant();
    case Qt::ForegroundRole:
        return section == Gaps && column.profile.missing > 0 ? colours().caution
               : section == Name                             ? colours().ink
                                                             : colours().muted;
    default: return {};
    }
}

QVariant ColumnsModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || role != Qt::DisplayRole)
        return {};
    return QStringList{Tr::tr("Column"), Tr::tr("Type"), Tr::tr("Missing"), Tr::tr("Distribution"),
                       Tr::tr("Values")}
        .value(section);
}

QString ColumnsModel::text(int place, int section) const
{
    const Table& table = m_dataset->catalog->tables[m_table];
    const Column& column = table.columns[place];
    if (section > Type && table.studied == Table::Studied::NotYet)
        return {};
    switch (section) {
    case Name: return column.name.simplified();
    case Type: return typeTitle(column.type);
    case Gaps: return gapsText(column.profile, table.rowCount);
    case Spread:
        return column.profile.unique && m_distributions[place].bars.empty() ? Tr::tr("No repeats")
                                                                            : QString();
    default: return valuesText(column, m_distributions[place]);
    }
}

} // namespace querent
