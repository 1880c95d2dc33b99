#include "widgets/answer/answer_page.h"

#include "engine/answer/format.h"
#include "widgets/answer/answer_tools.h"
#include "widgets/answer/chart_card.h"
#include "widgets/answer/question_buttons.h"
#include "widgets/answer/reply_card.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"
#include "widgets/details/detail_tabs.h"
#include "widgets/review/feedback_bar.h"
#include "widgets/session/session.h"
#include "widgets/settings/preferences.h"

#include <QScrollBar>
#include <QSplitter>

namespace querent {
namespace {

/// Asks only for its least height, so that the page scrolls only when it must.
class Stage : public QSplitter {
public:
    QSize sizeHint() const override { return minimumSize(); }
};

QString headlineOf(const Answer& answer)
{
    switch (answer.status) {
    case Answer::Status::Answered: return answer.headline;
    case Answer::Status::Clarify: return AnswerPage::tr("Which do you mean?");
    case Answer::Status::Declined: return AnswerPage::tr("No answer to that one");
    case Answer::Status::Blocked: return AnswerPage::tr("The guard blocked this SQL");
    case Answer::Status::Failed: break;
    }
    return AnswerPage::tr("That did not work");
}

} // namespace

AnswerPage::AnswerPage(Session& session)
    : m_conversation(session.conversation), m_tools(new AnswerTools(session)),
      m_feedback(new FeedbackBar(session.workspace)), m_question(ui::paragraph({}, "subtitle")),
      m_headline(ui::named(ui::paragraph({}, "headline"), "headline")),
      m_reading(ui::named(new QuestionButtons(tr("Read as"), "chip"), "reading")),
      m_notices(ui::named(new ui::Banner, "notices")), m_chart(new ChartCard), m_reply(new ReplyCard),
      m_details(new DetailTabs(session)),
      m_takeaways{ui::paragraph({}, "takeaway"), ui::paragraph({}, "takeaway")},
      m_next(ui::named(new QuestionButtons(tr("Ask next"), "pill"), "suggestions")), m_stage(makeStage()),
      m_detailsShare(preference("layout/details").toDouble())
{
    QBoxLayout* takeaways = ui::row({}, 12);
    for (QLabel* takeaway : m_takeaways)
        takeaways->addWidget(takeaway, 1);
    QBoxLayout* next = ui::row({m_next, ui::Stretch{}, m_feedback});
    next->setStretchFactor(m_next, 100);
    QBoxLayout* page = ui::column({ui::column({ui::row({m_question, m_tools}), m_headline}, 0), m_reading,
                                   m_notices, m_stage, takeaways, next},
                                  10);
    page->setStretchFactor(m_stage, 1);
    setWidget(ui::panel("", page));
    setWidgetResizable(true);
    setFrameShape(NoFrame);
    setFocusPolicy(Qt::NoFocus);
    setMinimumWidth(670);
    connectAreas();
}

void AnswerPage::connectAreas()
{
    Conversation* conversation = &m_conversation;
    connect(m_reading, &QuestionButtons::chosen, conversation, &Conversation::ask);
    connect(m_next, &QuestionButtons::chosen, conversation, &Conversation::ask);
    connect(m_reply, &ReplyCard::questionChosen, conversation, &Conversation::ask);
    connect(m_reply, &ReplyCard::taught, conversation, &Conversation::teach);
    connect(m_reply, &ReplyCard::modelsWanted, this, &AnswerPage::modelsWanted);
    connect(m_chart, &ChartCard::askWanted, conversation, &Conversation::ask);
    connect(m_chart, &ChartCard::sqlWanted, conversation, &Conversation::runSql);
    connect(m_tools, &AnswerTools::chartChanged, conversation, &Conversation::changeChart);
    connect(m_tools, &AnswerTools::succeeded, this, &AnswerPage::succeeded);
    connect(m_tools, &AnswerTools::failed, this, &AnswerPage::failed);
    connect(m_feedback, &FeedbackBar::failed, this, &AnswerPage::failed);
    connect(m_details, &DetailTabs::rowsChosen, m_tools, &AnswerTools::setRows);
    connect(m_details, &DetailTabs::tabChanged, this, &AnswerPage::divideStage);
    connect(conversation, &Conversation::amended, this, [this] {
        if (m_showsEditor)
            return;
        showWordsAndChart(*m_conversation.current());
        divideStage();
    });
}

AnswerPage::~AnswerPage()
{
    if (m_detailsShare > 0)
        setPreference("layout/details", m_detailsShare);
}

const SqlPane& AnswerPage::sqlPane() const
{
    return m_details->sqlPane();
}

void AnswerPage::resizeEvent(QResizeEvent* event)
{
    QScrollArea::resizeEvent(event);
    divideStage();
}

QSplitter* AnswerPage::makeStage()
{
    auto* stage = new Stage;
    stage->setHandleWidth(12);
    stage->setChildrenCollapsible(false);
    stage->setMinimumHeight(280);
    m_chart->setMinimumWidth(350);
    m_reply->setMinimumWidth(350);
    stage->addWidget(m_chart);
    stage->addWidget(m_reply);
    stage->addWidget(m_details);
    connect(stage, &QSplitter::splitterMoved, this,
            [this] { m_detailsShare = static_cast<double>(m_details->width()) / width(); });
    return stage;
}

void AnswerPage::divideStage()
{
    const int room = width() - m_stage->handleWidth();
    const int details = m_detailsShare > 0
                            ? static_cast<int>(room * m_detailsShare)
                            : std::clamp(m_details->widthWanted(), room * 36 / 100, room * 55 / 100);
    m_stage->setSizes({room - details, room - details, details});
}

void AnswerPage::showTurn(const Turn& turn)
{
    constexpr qsizetype longestQuestion = 300;
    // Otherwise each part that appears would have the whole page laid out again.
    widget()->layout()->setEnabled(false);
    m_showsEditor = false;
    const Answer& answer = turn.answer;
    const QString& asked = turn.request.text;
    suggestAfter(answer);
    m_question->setText(turn.request.kind == Request::Kind::Sql ? tr("Your SQL")
                                                                : shortened(asked, longestQuestion));
    showWordsAndChart(turn);
    m_feedback->showAnswer(answer);
    m_feedback->setVisible(!answer.trace.id.isEmpty());
    m_reading->showReading(answer.reading);
    // With no SQL, the explanation is the reply to a question about the data itself.
    if (answer.sql.isEmpty() && !answer.explanation.isEmpty())
        m_notices->say(answer.explanation, ui::Banner::Tone::Note);
    else
        m_notices->say(answer.notices.join('\n'), ui::Banner::Tone::Caution);

    m_reply->showAnswer(answer, m_conversation.model().has_value());
    m_reply->setVisible(!answer.table && !answer.message.isEmpty());
    m_details->showTurn(turn, m_chart->isHidden() && m_reply->isHidden());
    widget()->layout()->setEnabled(true);
    widget()->layout()->activate();
    divideStage();
    verticalScrollBar()->setValue(0);
}

void AnswerPage::showWordsAndChart(const Turn& turn)
{
    const Answer& answer = turn.answer;
    m_tools->showTurn(turn);
    m_chart->setVisible(m_chart->showAnswer(answer));
    m_headline->setText(headlineOf(answer));
    for (std::size_t index = 0; index < m_takeaways.size(); ++index) {
        m_takeaways[index]->setText(answer.takeaways.value(index));
        m_takeaways[index]->setHidden(m_takeaways[index]->text().isEmpty());
    }
}

void AnswerPage::suggestAfter(const Answer& answer)
{
    constexpr qsizetype mostSuggestions = 3;
    m_next->showQuestions({});
    m_suggesting.start([answer](const Job::Run&) { return suggestionsAfter(answer); },
                       [this, answered = answer.table != nullptr](const QStringList& questions) {
                           answered ? m_next->showQuestions(questions.mid(0, mostSuggestions))
                                    : m_reply->showExamples(questions);
                       });
}

void AnswerPage::showEditor(const QString& sql)
{
    showTurn({.request = {.kind = Request::Kind::Sql, .text = sql},
              .answer = {.status = Answer::Status::Answered, .headline = tr("Write a query, then run it")}});
    m_showsEditor = true;
    m_details->setFocus();
}

} // namespace querent
