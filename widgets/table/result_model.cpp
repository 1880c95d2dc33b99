#include "widgets/table/result_model.h"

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

ResultModel::ResultModel(QObject* parent) : QAbstractTableModel(parent)
{
    m_growing.setSingleShot(true);
    connect(&m_growing, &QTimer::timeout, this, &ResultModel::grow);
    connect(&m_pages, &RowPages::grown, this, &ResultModel::reach);
    connect(&m_pages, &RowPages::loaded, this, [this](int first, int last) {
        if (first < m_rowCount)
            emit dataChanged(index(first, 0), index(std::min(last, m_rowCount - 1), columnCount() - 1));
    });
}

void ResultModel::setRows(Rows rows)
{
    beginResetModel();
    m_rowCount = m_rowsKnown = rows.first ? static_cast<int>(rows.first->rowCount()) : 0;
    m_pages.reset(std::move(rows));
    endResetModel();
}

void ResultModel::reach(std::int64_t rows)
{
    m_rowsKnown = std::max(m_rowsKnown, static_cast<int>(std::min<std::int64_t>(rows, RowSpool::mostRows)));
    m_growing.start();
}

void ResultModel::grow()
{
    // A view's work grows with the rows that are added, so millions come in steps.
    constexpr int mostAtOnce = 250'000;
    if (m_rowCount == m_rowsKnown)
        return;
    const int count = std::min(m_rowsKnown, m_rowCount + mostAtOnce);
    beginInsertRows({}, m_rowCount, count - 1);
    m_rowCount = count;
    endInsertRows();
    m_growing.start();
}

std::optional<Value> ResultModel::valueAt(const QModelIndex& index) const
{
    const RowPages::Page* page = index.isValid() ? m_pages.pageOf(index.row()) : nullptr;
    return page ? std::optional(page->table->at(index.row() - page->firstRow, index.column())) : std::nullopt;
}

int ResultModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : m_rowCount;
}

int ResultModel::columnCount(const QModelIndex& parent) const
{
    return rows().first && !parent.isValid() ? static_cast<int>(rows().first->columns.size()) : 0;
}

QVariant ResultModel::data(const QModelIndex& index, int role) const
{
    constexpr qsizetype longestShown = 300;
    if (!index.isValid())
        return {};
    const RowPages::Page* page = m_pages.pageOf(index.row());
    const int row = page ? index.row() - page->firstRow : 0;
    const bool hasValue = page && !isNull(page->table->at(row, index.column()));
    switch (role) {
    case Qt::DisplayRole:
        return hasValue ? page->texts[index.column()].cell(row).left(longestShown).simplified()
                        : QString(page ? u'–' : u'…');
    case Qt::ToolTipRole:
        return hasValue ? plainTip(toText(page->table->at(row, index.column()))) : QString();
    case Qt::ForegroundRole: return hasValue ? colours().ink : colours().faint;
    case Qt::TextAlignmentRole: return alignment(index.column());
    default: return {};
    }
}

QVariant ResultModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation == Qt::Vertical || section < 0 || section >= columnCount())
        return {};
    switch (role) {
    case Qt::DisplayRole: return onTwoLinesIfLong(m_pages.firstPage()->texts[section].heading());
    case Qt::ToolTipRole: return plainTip(rows().first->columns[section].name);
    case Qt::TextAlignmentRole: return alignment(section);
    default: return {};
    }
}

QVariant ResultModel::alignment(int column) const
{
    return ((m_pages.firstPage()->texts[column].isQuantity() ? Qt::AlignRight : Qt::AlignLeft)
            | Qt::AlignVCenter)
        .toInt();
}

} // namespace querent
