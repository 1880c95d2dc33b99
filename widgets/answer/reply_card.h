#pragma once

#include "engine/pipeline/answer.h"

#include <QFrame>

class QComboBox;
class QLabel;
class QLineEdit;
class QPushButton;

namespace querent {

class QuestionButtons;

/// Stands where the chart would when there is no result: why, the choices, and a way to teach a word.
class ReplyCard : public QFrame {
    Q_OBJECT

public:
    ReplyCard();

    void showAnswer(const Answer& answer, bool hasModel);
    void showExamples(const QStringList& questions);

signals:
    void questionChosen(const QString& question);
    void modelsWanted();
    void taught(const querent::Term& term);

private:
    QWidget* makeLesson();

    QLabel* m_sign;
    QLabel* m_message;
    QuestionButtons* m_choices;
    QuestionButtons* m_examples;
    QComboBox* m_word;
    QLineEdit* m_meaning;
    QWidget* m_lesson;
    QPushButton* m_setUp;
};

} // namespace querent
