#include "widgets/evaluate/case_model.h"

#include "charts/theme.h"

namespace querent {

void CaseModel::setRun(RunHandle run, std::vector<eval::Change> changes)
{
    m_run = std::move(run);
    m_changes = std::move(changes);
    m_changes.resize(m_run->results.size(), eval::Change::Same);
    setFilter(m_filter);
}

void CaseModel::setFilter(const CaseFilter& filter)
{
    m_filter = filter;
    m_shown.clear();
    beginResetModel();
    for (std::size_t place = 0; place < m_run->results.size(); ++place) {
        if (passesFilter(place))
            m_shown.push_back(place);
    }
    endResetModel();
}

bool CaseModel::passesFilter(std::size_t place) const
{
    const eval::CaseResult& result = m_run->results[place];
    const std::array shownBy{true,
                             !result.passed(),
                             result.outcome == eval::Outcome::Wrong
                                 || result.outcome == eval::Outcome::Leaked,
                             result.outcome == eval::Outcome::Unanswered,
                             result.passed(),
                             m_changes[place] == eval::Change::Worse,
                             m_changes[place] == eval::Change::Better};
    const auto holdsText = [&](const QString& text) {
        return text.contains(m_filter.text, Qt::CaseInsensitive);
    };
    return shownBy.at(static_cast<std::size_t>(m_filter.show))
           && (m_filter.tag.isEmpty() || result.tags.contains(m_filter.tag))
           && (holdsText(result.id) || holdsText(result.asked) || holdsText(result.sql));
}

int CaseModel::rowCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : static_cast<int>(m_shown.size());
}

int CaseModel::columnCount(const QModelIndex& parent) const
{
    return parent.isValid() ? 0 : Columns;
}

QVariant CaseModel::data(const QModelIndex& index, int role) const
{
    const eval::CaseResult& shown = result(index.row());
    const eval::Change change = m_changes[m_shown[index.row()]];
    if (role == Qt::DisplayRole) {
        return std::array{eval::outcomeTitle(shown.outcome), shown.asked.simplified(),
                          eval::percentText(shown.scores[eval::Metric::Accuracy]), eval::changeTitle(change)}
            .at(index.column());
    }
    if (role == Qt::ToolTipRole && index.column() == Asked)
        return plainTip(shown.asked);
    if (role == Qt::ForegroundRole && index.column() == Outcome) {
        const bool declined = shown.outcome == eval::Outcome::Unanswered;
        return shown.passed() ? colours().good : declined ? colours().caution : colours().danger;
    }
    if (role == Qt::ForegroundRole && index.column() == Change && change != eval::Change::New)
        return change == eval::Change::Worse ? colours().danger : colours().good;
    return {};
}

QVariant CaseModel::headerData(int section, Qt::Orientation orientation, int role) const
{
    if (orientation != Qt::Horizontal || role != Qt::DisplayRole)
        return {};
    return QStringList{tr("Outcome"), tr("Question"), tr("Row F1"), tr("Change")}.value(section);
}

} // namespace querent
