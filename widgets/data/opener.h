#pragma once

#include "engine/workspace/known_sources.h"
#include "widgets/common/job.h"

class QMenu;
class QWidget;

namespace querent {

class OpenData;
struct Session;

/// The ways to open data, and the sources that were opened last.
class Opener : public QObject {
    Q_OBJECT

public:
    /// Its shortcuts work throughout `window`.
    Opener(Session& session, QWidget* window);

    QMenu* menu() const { return m_menu; }
    const std::vector<KnownSource>& recent() const { return m_recent; }

    void chooseFiles();
    void chooseServer();
    /// Asks first, then deletes all that Querent keeps about the source.
    void forget(const KnownSource& source);

signals:
    void recentChanged();

private:
    /// Shows a file dialog, and opens or adds what is chosen.
    void choose(bool folder, void (OpenData::*use)(const QStringList&));
    /// Makes a change to what the workspace knows, then lists the recent sources again.
    void loadRecentAfter(const std::function<Status(Workspace&)>& change);
    void listRecent(QMenu& menu);

    Session& m_session;
    QWidget* m_window;
    QMenu* m_menu;
    std::vector<KnownSource> m_recent;
    Job m_job;
};

} // namespace querent
