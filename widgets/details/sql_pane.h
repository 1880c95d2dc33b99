#pragma once

#include <QWidget>

class QLabel;

namespace querent {

namespace ui {
class CodeEditor;
}

/// What the SQL does in plain words, and an editor in which to change and run it.
class SqlPane : public QWidget {
    Q_OBJECT

public:
    SqlPane();

    void showSql(const QString& sql, const QString& explanation);

signals:
    void submitted(const QString& sql);

private:
    QLabel* m_explanation;
    ui::CodeEditor* m_editor;
};

} // namespace querent
