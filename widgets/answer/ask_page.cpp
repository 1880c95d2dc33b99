#include "widgets/answer/ask_page.h"

#include "widgets/answer/answer_page.h"
#include "widgets/common/parts.h"
#include "widgets/editor/sql_pane.h"
#include "widgets/question/model_button.h"
#include "widgets/question/node_strip.h"
#include "widgets/question/question_bar.h"
#include "widgets/session/session.h"
#include "widgets/start/start_page.h"

#include <QStackedWidget>

namespace querent {

AskPage::AskPage(Session& session, Opener& opener)
    : m_conversation(session.conversation), m_stack(new QStackedWidget), m_answer(new AnswerPage(session)),
      m_questionBar(new QuestionBar(session.data, session.conversation))
{
    Conversation& conversation = session.conversation;
    auto* start = new StartPage(session.data, opener);
    m_stack->addWidget(start);
    m_stack->addWidget(m_answer);
    auto* model = new ModelButton(session);
    m_questionBar->addBeforeButton(model);
    setLayout(ui::column({m_stack, new NodeStrip(conversation), m_questionBar}, 6, {28, 10, 28, 18}));
    setFocusProxy(m_questionBar);

    connect(start, &StartPage::questionChosen, &conversation, &Conversation::askAnew);
    connect(start, &StartPage::tableChosen, this, &AskPage::tableChosen);
    connect(&conversation, &Conversation::busyChanged, start,
            [this, start] { start->setPaused(m_conversation.busy()); });
    connect(model, &ModelButton::modelsWanted, this, &AskPage::modelsWanted);
    connect(model, &ModelButton::privacyWanted, this, &AskPage::privacyWanted);
    connect(m_answer, &AnswerPage::modelsWanted, this, &AskPage::modelsWanted);
    connect(m_answer, &AnswerPage::succeeded, this, &AskPage::succeeded);
    connect(m_answer, &AnswerPage::failed, this, &AskPage::failed);
    connect(&session.data, &OpenData::replaced, this, [this] {
        if (isVisible())
            setFocus();
    });
    ui::follow(&conversation, &Conversation::currentChanged, this, [this] { showCurrent(); });
}

void AskPage::showCurrent()
{
    const Turn* turn = m_conversation.current();
    // The answer's page is changed out of sight where it can be, since it is then laid out only once.
    if (!turn)
        m_stack->setCurrentIndex(0);
    m_answer->showTurn(turn ? *turn : Turn());
    if (turn)
        m_stack->setCurrentWidget(m_answer);
}

void AskPage::leaveEditor()
{
    if (m_answer->showsEditor())
        showCurrent();
}

void AskPage::insertWords(const QString& words)
{
    m_questionBar->insertWords(words);
}

void AskPage::editSql(const QString& sql)
{
    m_stack->setCurrentWidget(m_answer);
    m_answer->showEditor(sql);
}

AskPage::Drafts AskPage::drafts() const
{
    return {m_questionBar->text(), m_answer->sqlPane().draft()};
}

void AskPage::restore(const Drafts& drafts)
{
    if (!drafts.question.isEmpty())
        insertWords(drafts.question.trimmed());
    if (!drafts.sql.isEmpty())
        editSql(drafts.sql);
}

} // namespace querent
