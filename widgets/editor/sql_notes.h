#pragma once

#include "engine/explore/sql_diff.h"

#include <QWidget>

class QLabel;
class QTextEdit;

namespace querent {

/// Under the editor: the query plan, or the changes to the generated SQL. It is hidden until it has one.
class SqlNotes : public QWidget {
    Q_OBJECT

public:
    SqlNotes();

    void showPlan(const QString& plan);
    void showChanges(const std::vector<DiffLine>& lines);

private:
    void begin(const QString& title);

    QLabel* m_title;
    QTextEdit* m_text;
};

} // namespace querent
