#pragma once

#include "widgets/shell/pages.h"

class QSplitter;

namespace querent {

class AskPage;
class DataPanel;
class Opener;
struct Session;
namespace ui {
class Banner;
}

/// All that the window shows, in one theme and language: it lays the areas out and connects them.
class Shell : public QWidget {
    Q_OBJECT

public:
    explicit Shell(Session& session);
    ~Shell() override;

    AskPage& askPage() const { return *m_askPage; }
    Pages& pages() const { return *m_pages; }

signals:
    /// The user chose another theme or language.
    void lookChanged();

private:
    void addPages();
    QWidget* makeDataPage();
    QWidget* makeTracesPage();
    QWidget* makeModelsPage();
    QWidget* makeSidebar();
    QWidget* makeGlossaryBanner();
    QMenu* makeSettingsMenu();
    void reportProblems();
    void report(const QString& problem);

    void editSql(const QString& sql);
    void browse(int table);
    void editGlossary();
    void editLimits();
    void editPrivacy();

    Session& m_session;
    Opener* m_opener;
    ui::Banner* m_problem;
    Pages* m_pages;
    DataPanel* m_dataPanel;
    AskPage* m_askPage;
    QSplitter* m_areas;
    int m_sidebarWidth;
};

} // namespace querent
