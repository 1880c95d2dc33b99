#include "widgets/question/history_panel.h"

#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/session/conversation.h"

#include <QListWidget>

namespace querent {

HistoryPanel::HistoryPanel(Conversation& conversation)
    : m_list(ui::named(new QListWidget, "history", tr("Earlier answers")))
{
    QPushButton* afresh = ui::named(ui::button(tr("New"), "quiet", ui::icon("plus")), "newConversation");
    afresh->setShortcut(QKeySequence::New);
    afresh->setToolTip(
        tr("New conversation (%1)").arg(afresh->shortcut().toString(QKeySequence::NativeText)));
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_list->setFocusPolicy(Qt::TabFocus);
    setLayout(ui::column(
        {ui::row({ui::label(tr("Conversation"), "section"), ui::Stretch{}, afresh}, 8, {8, 0, 0, 0}), m_list},
        4));
    hide();

    connect(afresh, &QPushButton::clicked, &conversation, &Conversation::startAfresh);
    connect(&conversation, &Conversation::currentChanged, this,
            [this, &conversation] { showTurns(conversation); });
    connect(m_list, &QListWidget::currentRowChanged, this,
            [this, &conversation](int row) { conversation.returnTo(m_list->count() - 1 - row); });
}

void HistoryPanel::showTurns(const Conversation& conversation)
{
    const QList<Turn>& turns = conversation.turns();
    const QSignalBlocker notTheUser(m_list);
    setVisible(!turns.isEmpty());
    if (turns.isEmpty()) {
        m_list->clear();
        return;
    }
    if (m_list->count() < turns.size())
        m_list->insertItem(0, QString());
    m_list->setCurrentRow(m_list->count() - 1 - conversation.currentIndex());

    const auto& [request, answer] = *conversation.current();
    const bool answered = answer.status == Answer::Status::Answered;
    QListWidgetItem* item = m_list->currentItem();
    item->setText(request.text.left(200).simplified());
    item->setIcon(ui::icon(!answered ? "info" : request.kind == Request::Kind::Sql ? "code" : "chart"));
    item->setToolTip(plainTip(item->text() + '\n' + (answered ? answer.headline : answer.message)));
    m_list->setFixedHeight(m_list->sizeHintForRow(0) * std::min(m_list->count(), 7) + 2);
    m_list->scrollToItem(item);
}

} // namespace querent
