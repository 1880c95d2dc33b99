#pragma once

#include "widgets/session/conversation.h"
#include "widgets/session/open_data.h"

#include <QWidget>

namespace querent {

class DataPanel;
class QuestionBar;
namespace ui {
class Banner;
}

/// Lays the areas out and connects them. They talk through the open data and the conversation.
class StudioWindow : public QWidget {
    Q_OBJECT

public:
    /// With no paths, the shop sample opens.
    StudioWindow(const QStringList& paths, const AskOptions& options);
    ~StudioWindow() override;

    const OpenData& openData() const { return m_data; }
    const Conversation& conversation() const { return m_conversation; }

private:
    QWidget* makeSidebar();
    QWidget* makeGlossaryBanner();
    QWidget* makePages();
    void reportProblems();
    void editGlossary();
    void editLimits();

    OpenData m_data;
    Conversation m_conversation;
    ui::Banner* m_problem;
    DataPanel* m_dataPanel;
    QuestionBar* m_questionBar;
};

} // namespace querent
