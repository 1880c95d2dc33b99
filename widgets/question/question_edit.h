#pragma once

#include "engine/pipeline/dataset.h"
#include "widgets/common/job.h"

#include <QLineEdit>

class QTreeWidget;

namespace querent {

/// The line that a question is typed in, with a list of completions above it.
class QuestionEdit : public QLineEdit {
    Q_OBJECT

public:
    QuestionEdit();

    void setDataset(DatasetHandle dataset) { m_dataset = std::move(dataset); }
    void insertWords(const QString& words);

signals:
    void cellsPasted(const QString& text);

protected:
    bool event(QEvent* event) override;
    bool eventFilter(QObject* watched, QEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void focusOutEvent(QFocusEvent* event) override;

private:
    void findCompletions();
    void showCompletions(const std::vector<Completion>& completions);
    void hideCompletions();
    bool steerCompletions(int key);
    void complete(int row);

    DatasetHandle m_dataset;
    std::vector<Completion> m_completions;
    /// Part of the window and not a popup, so that it never takes the keyboard.
    QTreeWidget* m_list;
    Job m_job;
};

} // namespace querent
