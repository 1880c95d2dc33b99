#pragma once

#include <QScrollArea>

#include <array>

class QLabel;
class QSplitter;

namespace querent {

class ChartCard;
class Conversation;
class DetailTabs;
class QuestionButtons;
class ReplyCard;
struct Turn;
namespace ui {
class Banner;
}

/// One answer: the headline, how the question was read, the chart beside its details, and what to ask next.
class AnswerPage : public QScrollArea {
    Q_OBJECT

public:
    explicit AnswerPage(Conversation& conversation);

    void showTurn(const Turn& turn);
    /// Only the SQL editor, empty.
    void showEditor();

signals:
    void failed(const QString& message);

private:
    QSplitter* makeStage();
    /// Gives a wide table more of the stage, until the user divides it.
    void divideStage();

    QLabel* m_question;
    QLabel* m_headline;
    QuestionButtons* m_reading;
    ui::Banner* m_notices;
    ChartCard* m_chart;
    ReplyCard* m_reply;
    DetailTabs* m_details;
    std::array<QLabel*, 2> m_takeaways;
    QuestionButtons* m_next;
    QSplitter* m_stage;
    bool m_dividedByUser = false;
};

} // namespace querent
