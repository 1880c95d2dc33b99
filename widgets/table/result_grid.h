#pragma once

#include <QTableView>

namespace querent {

class ResultModel;

/// The cells of a result, with columns that fit them, and a line of totals that stays in view.
class ResultGrid : public QTableView {
public:
    explicit ResultGrid(ResultModel& model);

    /// Fits the columns to the model's first rows.
    void measureColumns();
    /// What it takes to show every column.
    int widthWanted() const;
    /// A text for each column; none takes the line away.
    void showTotals(QStringList totals);
    /// For the owner to place under the grid.
    QWidget* totalsLine() const { return m_totalsLine; }

protected:
    void resizeEvent(QResizeEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    /// Shares any spare width among the columns.
    void spreadColumns();
    void paintTotals();

    ResultModel& m_model;
    std::vector<int> m_widths;
    QStringList m_totals;
    QWidget* m_totalsLine;
};

} // namespace querent
