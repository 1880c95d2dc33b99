#include "widgets/data/columns_view.h"

#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/data/columns_model.h"

#include <QHeaderView>
#include <QPainter>
#include <QStyledItemDelegate>

#include <algorithm>

namespace querent {
namespace {

class DistributionDelegate : public QStyledItemDelegate {
public:
    explicit DistributionDelegate(ColumnsModel* model) : QStyledItemDelegate(model), m_model(model) {}

    void paint(QPainter* painter, const QStyleOptionViewItem& option, const QModelIndex& index) const override
    {
        constexpr double widestBar = 14;
        QStyledItemDelegate::paint(painter, option, index);
        const auto& [kind, bars] = m_model->distribution(index.row());
        if (bars.empty())
            return;
        const QRectF area = option.rect.adjusted(13, 7, -8, -7);
        const bool bands = kind == Distribution::Kind::Bands;
        const double step = std::min(area.width() / static_cast<double>(bars.size()), widestBar);
        const double tallest = std::ranges::max(bars, {}, &ValueCount::rows).rows;
        for (double left = area.left(); const ValueCount& bar : bars) {
            // However rare, a value that occurs stays visible.
            const double height = bar.rows == 0 ? 0 : std::max(area.height() * bar.rows / tallest, 1.0);
            painter->fillRect(QRectF(left, area.bottom() - height, step - (bands ? 1 : 3), height),
                              seriesColour(bands ? 0 : 2));
            left += step;
        }
    }

private:
    const ColumnsModel* m_model;
};

} // namespace

ColumnsView::ColumnsView() : m_model(new ColumnsModel(this))
{
    setModel(m_model);
    ui::dressTable(this);
    setSelectionMode(SingleSelection);
    setItemDelegateForColumn(ColumnsModel::Spread, new DistributionDelegate(m_model));
    verticalHeader()->setDefaultSectionSize(36);
    horizontalHeader()->setSectionsClickable(false);
    horizontalHeader()->setStretchLastSection(true);
    for (int section = 0; const int width : {200, 136, 116, 168})
        setColumnWidth(section++, width);
}

void ColumnsView::showTable(const DatasetHandle& dataset, int table)
{
    m_job.abandon();
    m_model->setTable(dataset, table);
    m_sought = false;
    if (isVisible())
        findDistributions();
}

int ColumnsView::heightFor(int mostLines) const
{
    return horizontalHeader()->sizeHint().height()
           + std::min(m_model->rowCount(), mostLines) * verticalHeader()->defaultSectionSize();
}

void ColumnsView::showEvent(QShowEvent* event)
{
    QTableView::showEvent(event);
    findDistributions();
}

void ColumnsView::findDistributions()
{
    if (std::exchange(m_sought, true) || m_model->rowCount() == 0)
        return;
    const auto find = [model = m_model, dataset = m_model->dataset(), table = m_model->table(),
                       columns = m_model->rowCount()](const Job::Run& run) {
        for (int column = 0; column < columns && !run.stop.stop_requested(); ++column) {
            const Result<Distribution> found = distributionOf(*dataset, {table, column}, run.stop);
            if (found)
                run.report([model, column, found] { model->setDistribution(column, *found); });
            else if (found.error().kind == Error::Kind::TimedOut)
                break;
        }
        return Done();
    };
    m_job.start(find, [](Done) {});
}

} // namespace querent
