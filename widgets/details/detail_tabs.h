#pragma once

#include "engine/sql/verdict.h"

#include <QFrame>

#include <optional>

class QLabel;
class QTabBar;

namespace querent {

class SqlPane;
class TablePane;
class TracePane;
struct Turn;

/// Table, SQL and Trace, under a line that also holds the guard's verdict.
class DetailTabs : public QFrame {
    Q_OBJECT

public:
    enum Tab { TableTab, SqlTab, TraceTab };

    DetailTabs();

    void showTurn(const Turn& turn);
    int widthWanted() const;

signals:
    void sqlSubmitted(const QString& sql);

private:
    void showVerdict(const std::optional<sql::Verdict>& verdict);

    QTabBar* m_tabs;
    QLabel* m_shield;
    QLabel* m_verdict;
    TablePane* m_table;
    SqlPane* m_sql;
    TracePane* m_trace;
    /// The tab that the user last picked, to return to when an answer has it.
    int m_picked = TableTab;
};

} // namespace querent
