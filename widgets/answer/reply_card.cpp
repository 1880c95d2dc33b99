#include "widgets/answer/reply_card.h"

#include "widgets/answer/question_buttons.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"

#include <QComboBox>
#include <QLineEdit>
#include <QScrollArea>

namespace querent {
namespace {

constexpr int signSize = 32;
/// A database may quote all of a long statement or value.
constexpr qsizetype longestMessage = 3'000;

QIcon signOf(Answer::Status status)
{
    switch (status) {
    case Answer::Status::Blocked: return ui::icon("shield-cross", colours().danger);
    case Answer::Status::Failed: return ui::icon("warning", colours().danger);
    default: return ui::icon("info", colours().accent);
    }
}

} // namespace

ReplyCard::ReplyCard()
    : m_sign(ui::picture({}, signSize)), m_message(ui::named(ui::paragraph({}, "message"), "message")),
      m_choices(ui::named(new QuestionButtons({}, "choice"), "choices")),
      m_examples(ui::named(new QuestionButtons(tr("Try"), "pill"), "tryInstead")),
      m_word(ui::named(new QComboBox, "unknownWord", tr("Word to teach"))),
      m_meaning(ui::named(new QLineEdit, "meaning", tr("What it means"))), m_lesson(makeLesson()),
      m_setUp(ui::button(tr("Set up a model for harder questions"), "link", ui::icon("spark")))
{
    setProperty("kind", "card");
    QBoxLayout* content = ui::column({m_sign, m_message, m_choices, m_lesson, m_examples,
                                      ui::row({m_setUp, ui::Stretch{}}), ui::Stretch{}},
                                     14, {24, 20, 24, 16});
    setLayout(ui::row({ui::scrolling(content)}, 0, {4, 4, 4, 4}));
    connect(m_setUp, &QPushButton::clicked, this, &ReplyCard::modelsWanted);
    connect(m_choices, &QuestionButtons::chosen, this, &ReplyCard::questionChosen);
    connect(m_examples, &QuestionButtons::chosen, this, &ReplyCard::questionChosen);
}

void ReplyCard::showAnswer(const Answer& answer, bool hasModel)
{
    m_setUp->setVisible(!hasModel && answer.status == Answer::Status::Declined);
    m_sign->setPixmap(signOf(answer.status).pixmap(signSize));
    m_message->setText(answer.message.left(longestMessage));
    m_choices->showChoices(answer.choices);
    showExamples({});
    m_word->clear();
    m_word->addItems(answer.unknownWords);
    m_meaning->clear();
    m_lesson->setVisible(!answer.unknownWords.isEmpty());
}

void ReplyCard::showExamples(const QStringList& questions)
{
    m_examples->showQuestions(questions);
}

QWidget* ReplyCard::makeLesson()
{
    m_word->setEditable(true);
    m_word->setMinimumWidth(130);
    m_meaning->setPlaceholderText(tr("a column, or “price times quantity”"));
    QPushButton* teach = ui::named(ui::button(tr("Teach and ask again"), "primary"), "teach");
    teach->setEnabled(false);

    const auto allow = [this, teach] {
        teach->setEnabled(!m_word->currentText().trimmed().isEmpty()
                          && !m_meaning->text().trimmed().isEmpty());
    };
    connect(m_word, &QComboBox::currentTextChanged, this, allow);
    connect(m_meaning, &QLineEdit::textChanged, this, allow);
    connect(m_meaning, &QLineEdit::returnPressed, teach, &QPushButton::click);
    connect(teach, &QPushButton::clicked, this, [this] {
        emit taught({m_word->currentText().simplified(), m_meaning->text().simplified()});
    });

    return ui::panel("inset", ui::column({ui::label(tr("Teach Querent a word"), "strong"),
                                          ui::paragraph(tr("It is kept in this data's glossary."), "muted"),
                                          ui::row({m_word, ui::label(tr("means")), m_meaning}),
                                          ui::row({teach, ui::Stretch{}})},
                                         8, {16, 14, 16, 16}));
}

} // namespace querent
