#include "widgets/answer/question_buttons.h"

#include "charts/theme.h"
#include "widgets/common/flow_layout.h"
#include "widgets/common/parts.h"

#include <QMenu>

namespace querent {

QuestionButtons::QuestionButtons(QString heading, const char* kind)
    : m_heading(std::move(heading)), m_kind(kind)
{
    new ui::FlowLayout(this);
    hide();
}

void QuestionButtons::showQuestions(const QStringList& questions)
{
    std::vector<Choice> choices;
    for (const QString& question : questions)
        choices.push_back({question, question});
    showChoices(choices);
}

void QuestionButtons::showChoices(const std::vector<Choice>& choices)
{
    reset(!choices.empty());
    for (const Choice& choice : choices) {
        QPushButton* button = ui::button(choice.label, m_kind);
        if (choice.label != choice.question)
            button->setToolTip(plainTip(choice.question));
        connect(button, &QPushButton::clicked, this, [this, choice] { emit chosen(choice.question); });
        add(button);
    }
}

void QuestionButtons::showReading(const std::vector<ReadingPart>& parts)
{
    reset(!parts.empty());
    for (const ReadingPart& part : parts) {
        if (part.alternatives.empty()) {
            add(ui::label(part.text.simplified(), m_kind));
            continue;
        }
        QPushButton* button = ui::button(part.text, m_kind);
        auto* menu = new QMenu(button);
        for (const Choice& choice : part.alternatives)
            menu->addAction(ui::literal(choice.label), this,
                            [this, choice] { emit chosen(choice.question); });
        button->setMenu(menu);
        add(button);
    }
}

void QuestionButtons::reset(bool wanted)
{
    ui::clear(layout());
    setVisible(wanted);
    if (wanted && !m_heading.isEmpty())
        add(ui::label(m_heading, "lead"));
}

void QuestionButtons::add(QWidget* widget)
{
    layout()->addWidget(widget);
    // Left to the layout, it would appear a frame later and move the chart.
    widget->show();
}

} // namespace querent
