#include "widgets/evaluate/case_table.h"

#include "widgets/common/parts.h"

#include <QComboBox>
#include <QHeaderView>
#include <QLineEdit>
#include <QTableView>

namespace querent {

CaseTable::CaseTable()
    : m_model(new CaseModel(this)), m_search(ui::named(new QLineEdit, "caseSearch", tr("Search the cases"))),
      m_show(ui::named(new QComboBox, "caseOutcome", tr("Outcome"))),
      m_tag(ui::named(new QComboBox, "caseTag", tr("Tag"))),
      m_view(ui::named(new QTableView, "cases", tr("Cases")))
{
    m_search->setPlaceholderText(m_search->accessibleName());
    m_search->setClearButtonEnabled(true);
    m_show->addItems({tr("All cases"), tr("Missed"), tr("Wrong"), tr("Unanswered"), tr("Passed"),
                      tr("Got worse"), tr("Got better")});
    m_tag->setSizeAdjustPolicy(QComboBox::AdjustToMinimumContentsLengthWithIcon);
    m_tag->setMinimumContentsLength(18);
    m_view->setModel(m_model);
    ui::dressTable(m_view);
    m_view->setSelectionMode(QTableView::SingleSelection);
    QHeaderView* header = m_view->horizontalHeader();
    header->setDefaultSectionSize(76);
    header->resizeSection(CaseModel::Outcome, 104);
    header->setSectionResizeMode(CaseModel::Asked, QHeaderView::Stretch);
    setLayout(ui::column(
        {ui::row({m_search, m_show, m_tag}), ui::panel("card", ui::column({m_view}, 0, {4, 4, 4, 4}))}));

    connect(m_search, &QLineEdit::textChanged, this, &CaseTable::filter);
    connect(m_show, &QComboBox::currentIndexChanged, this, &CaseTable::filter);
    connect(m_tag, &QComboBox::currentIndexChanged, this, &CaseTable::filter);
    connect(m_view->selectionModel(), &QItemSelectionModel::currentRowChanged, this,
            [this](const QModelIndex& row) {
                emit chosen(row.isValid() ? &m_model->result(row.row()) : nullptr);
            });
}

void CaseTable::showRun(const RunHandle& run, const std::vector<eval::Change>& changes)
{
    const QSignalBlocker quiet(m_tag);
    const QVariant tagBefore = m_tag->currentData();
    m_tag->clear();
    m_tag->addItem(tr("All tags"));
    const eval::Scorecard card = eval::scorecardOf(*run);
    for (const auto& [tag, share] : card.passedByTag.asKeyValueRange())
        m_tag->addItem(
            tr("%1 (%2 of %3 passed)").arg(tag, QString::number(share.part), QString::number(share.whole)),
            tag);
    m_tag->setCurrentIndex(std::max(0, m_tag->findData(tagBefore)));
    m_tag->view()->setMinimumWidth(m_tag->view()->sizeHintForColumn(0));
    m_model->setRun(run, changes);
    m_view->setColumnHidden(CaseModel::Change, changes.empty());
    filter();
}

void CaseTable::filter()
{
    m_model->setFilter({static_cast<CaseFilter::Show>(m_show->currentIndex()), m_search->text().trimmed(),
                        m_tag->currentData().toString()});
    if (m_model->rowCount() > 0)
        m_view->selectRow(0);
    else
        emit chosen(nullptr);
}

} // namespace querent
