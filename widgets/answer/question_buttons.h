#pragma once

#include "engine/planner/planner.h"

#include <QWidget>

namespace querent {

/// A flowing row of buttons that each lead to another question. It is hidden while it has none.
class QuestionButtons : public QWidget {
    Q_OBJECT

public:
    /// `kind` picks the buttons' look.
    QuestionButtons(QString heading, const char* kind);

    void showQuestions(const QStringList& questions);
    void showChoices(const std::vector<Choice>& choices);
    /// A button a part, with a menu where the part has alternatives.
    void showReading(const std::vector<ReadingPart>& parts);

signals:
    void chosen(const QString& question);

private:
    void reset(bool wanted);
    void add(QWidget* widget);

    QString m_heading;
    const char* m_kind;
};

} // namespace querent
