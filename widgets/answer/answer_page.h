#pragma once

#include "widgets/common/job.h"

#include <QScrollArea>

#include <array>

class QLabel;
class QSplitter;

namespace querent {

class AnswerTools;
class ChartCard;
class Conversation;
class DetailTabs;
class FeedbackBar;
class QuestionButtons;
class ReplyCard;
class SqlPane;
struct Answer;
struct Session;
struct Turn;
namespace ui {
class Banner;
}

/// One answer: the headline, how the question was read, the chart beside its details, and what to ask next.
class AnswerPage : public QScrollArea {
    Q_OBJECT

public:
    explicit AnswerPage(Session& session);
    ~AnswerPage() override;

    void showTurn(const Turn& turn);
    /// Only the SQL editor, with this in it.
    void showEditor(const QString& sql);
    bool showsEditor() const { return m_showsEditor; }
    const SqlPane& sqlPane() const;

signals:
    void modelsWanted();
    void succeeded(const QString& message);
    void failed(const QString& message);

protected:
    void resizeEvent(QResizeEvent* event) override;

private:
    void connectAreas();
    /// All that can change while the rows stay the same.
    void showWordsAndChart(const Turn& turn);
    void suggestAfter(const Answer& answer);
    QSplitter* makeStage();
    /// Gives a wide table more of the stage, until the user divides it.
    void divideStage();

    Conversation& m_conversation;
    AnswerTools* m_tools;
    FeedbackBar* m_feedback;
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
    /// The part of the stage that the user gave the details; 0 until they do.
    double m_detailsShare;
    /// In place of the current answer.
    bool m_showsEditor = false;
    Job m_suggesting;
};

} // namespace querent
