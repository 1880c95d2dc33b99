#pragma once

#include "widgets/common/job.h"

#include <QWidget>

class QComboBox;
class QLabel;
class QPushButton;
class QStackedWidget;
class QTabWidget;

namespace querent {

class ColumnsView;
class JoinDiagram;
class TablePane;
struct Session;

/// The open data, a table at a time: its columns, its rows, and how the tables join.
class DataPage : public QWidget {
    Q_OBJECT

public:
    explicit DataPage(Session& session);

    void showTable(int table);
    void showRows(int table);

protected:
    void showEvent(QShowEvent* event) override;

private:
    enum Tab { ColumnsTab, RowsTab, JoinsTab };

    QWidget* makeJoinsTab();
    void showDataset();
    /// Fills only the tab that is in sight.
    void showTab();
    void showJoins();
    void loadRows();

    Session& m_session;
    QComboBox* m_table;
    QLabel* m_about;
    QPushButton* m_receipt;
    ColumnsView* m_columns;
    TablePane* m_rows;
    JoinDiagram* m_diagram;
    QLabel* m_legend;
    QTabWidget* m_tabs;
    QStackedWidget* m_states;
    /// The table whose rows are on show or on their way.
    int m_rowsOf = -1;
    Job m_job;
};

} // namespace querent
