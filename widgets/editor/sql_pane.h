#pragma once

#include "widgets/common/job.h"

#include <QWidget>

class QLabel;
class QPushButton;

namespace querent {

class SqlEditor;
class SqlNotes;
struct Session;
struct Turn;

/// What the SQL does in plain words, and an editor with its tools in which to change and run it.
class SqlPane : public QWidget {
    Q_OBJECT

public:
    explicit SqlPane(Session& session);

    void showTurn(const Turn& turn);
    /// What was typed since the last answer; empty if nothing was.
    QString draft() const;

signals:
    void submitted(const QString& sql);

private:
    QPushButton* addTool(const QString& title, const QString& purpose, const QKeySequence& keys,
                         const std::function<void()>& use);
    QPushButton* makeRunButton();
    void showPlan();
    void showChanges();

    Session& m_session;
    QLabel* m_explanation;
    SqlEditor* m_editor;
    SqlNotes* m_notes;
    QLabel* m_fault;
    QPushButton* m_changes = nullptr;
    QString m_generated;
    QString m_submitted;
    bool m_isUnsent = false;
    bool m_isBeingFilled = false;
    Job m_noting;
};

} // namespace querent
