#pragma once

#include "engine/pipeline/answer.h"

#include <QWidget>

class QLabel;
class QTableView;

namespace querent {

class ResultModel;

/// The result's rows, over a line that says how many there are and whether they were cut.
class TablePane : public QWidget {
    Q_OBJECT

public:
    TablePane();

    void showAnswer(const Answer& answer);
    /// What it takes to show every column.
    int widthWanted() const;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void measureColumns();
    /// Shares any spare width among the columns.
    void spreadColumns();

    ResultModel* m_model;
    QTableView* m_view;
    QLabel* m_count;
    std::vector<int> m_widths;
};

} // namespace querent
