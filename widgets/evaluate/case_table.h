#pragma once

#include "widgets/evaluate/case_model.h"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QTableView;

namespace querent {

/// A run's cases, under the fields that filter them.
class CaseTable : public QWidget {
    Q_OBJECT

public:
    CaseTable();

    void showRun(const RunHandle& run, const std::vector<eval::Change>& changes);

signals:
    /// Null where the filter leaves no case.
    void chosen(const eval::CaseResult* result);

private:
    void filter();

    CaseModel* m_model;
    QLineEdit* m_search;
    QComboBox* m_show;
    QComboBox* m_tag;
    QTableView* m_view;
};

} // namespace querent
