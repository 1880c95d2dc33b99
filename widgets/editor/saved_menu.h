#pragma once

#include "engine/workspace/saved_queries.h"
#include "widgets/common/job.h"

#include <QMenu>

namespace querent {

class SqlEditor;
struct Session;

/// The open data's saved queries and named views: to put in the editor, to add to and to delete.
class SavedMenu : public QMenu {
    Q_OBJECT

public:
    SavedMenu(Session& session, SqlEditor& editor, QWidget* parent);

private:
    void load();
    void fill();
    void saveQueryAs();
    void saveViewAs();
    void removeSavedQuery(const QString& name);

    Session& m_session;
    SqlEditor& m_editor;
    QAction* m_saveQuery;
    QAction* m_saveView;
    QMenu* m_delete;
    std::vector<SavedQuery> m_queries;
    /// Of what was last loaded or saved, to offer when saving again.
    QString m_name;
    Job m_job;
};

} // namespace querent
