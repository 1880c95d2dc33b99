#pragma once

#include "engine/eval/scorecard.h"

#include <QAbstractTableModel>

namespace querent {

using RunHandle = std::shared_ptr<const eval::Run>;

struct CaseFilter {
    enum class Show { All, Missed, Wrong, Unanswered, Passed, Worse, Better };

    Show show = Show::All;
    /// Found in the id, the question or the SQL.
    QString text;
    QString tag;
};

/// The cases of a run that pass a filter.
class CaseModel : public QAbstractTableModel {
    Q_OBJECT

public:
    enum Column { Outcome, Asked, Accuracy, Change, Columns };

    using QAbstractTableModel::QAbstractTableModel;

    /// `changes` has one entry for each result, or none.
    void setRun(RunHandle run, std::vector<eval::Change> changes);
    void setFilter(const CaseFilter& filter);
    const eval::CaseResult& result(int row) const { return m_run->results[m_shown[row]]; }

    int rowCount(const QModelIndex& parent = {}) const override;
    int columnCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;
    QVariant headerData(int section, Qt::Orientation orientation, int role) const override;

private:
    bool passesFilter(std::size_t place) const;

    RunHandle m_run = std::make_shared<eval::Run>();
    std::vector<eval::Change> m_changes;
    CaseFilter m_filter;
    std::vector<std::size_t> m_shown;
};

} // namespace querent
