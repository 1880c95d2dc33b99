#include "widgets/editor/saved_menu.h"

#include "engine/explore/views.h"
#include "widgets/common/name_dialog.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/editor/sql_editor.h"
#include "widgets/session/session.h"

namespace querent {

SavedMenu::SavedMenu(Session& session, SqlEditor& editor, QWidget* parent)
    : QMenu(parent), m_session(session), m_editor(editor),
      m_saveQuery(
          editor.addAction(tr("Save this query…"), QKeySequence::Save, this, &SavedMenu::saveQueryAs)),
      m_saveView(editor.addAction(tr("Save as a view for questions…"), QKeySequence(tr("Ctrl+Shift+S")), this,
                                  &SavedMenu::saveViewAs)),
      m_delete(new QMenu(tr("Delete"), this))
{
    connect(this, &QMenu::aboutToShow, this, &SavedMenu::fill);
    ui::follow(&session.data, &OpenData::datasetChanged, this, [this] { load(); });
}

void SavedMenu::load()
{
    if (const DatasetHandle& dataset = m_session.data.dataset()) {
        m_job.start([&workspace = m_session.workspace,
                     paths = dataset->paths](const Job::Run&) { return savedQueries(workspace, paths); },
                    [this](const Result<std::vector<SavedQuery>>& queries) {
                        m_queries = queries ? *queries : std::vector<SavedQuery>();
                    });
    }
}

void SavedMenu::fill()
{
    clear();
    m_delete->clear();
    const auto list = [this](const char* iconName, const QString& name, const QString& sql,
                             const auto& remove) {
        addAction(ui::icon(iconName), ui::literal(name), this, [this, name, sql] {
            m_name = name;
            m_editor.replaceAll(sql);
            m_editor.setFocus();
        });
        m_delete->addAction(ui::icon(iconName), ui::literal(name), this, [this, name, remove] {
            ui::confirm(window(), tr("Delete “%1”?").arg(name), tr("Its SQL cannot be brought back."),
                        tr("Delete"), remove);
        });
    };
    for (const SavedQuery& query : m_queries)
        list("code", query.name, query.sql, [this, name = query.name] { removeSavedQuery(name); });
    const DatasetHandle& dataset = m_session.data.dataset();
    for (const NamedView& view : dataset->views.named) {
        list("table", view.name, view.sql, [this, dataset, name = view.name] {
            m_session.data.reopenAfter([dataset, name] { return removeView(*dataset, name); });
        });
    }
    addSeparator();
    addActions({m_saveQuery, m_saveView});
    addMenu(m_delete)->setEnabled(!m_delete->isEmpty());
}

void SavedMenu::saveQueryAs()
{
    const auto save = [&workspace = m_session.workspace, paths = m_session.data.dataset()->paths,
                       sql = m_editor.text()](const QString& name) {
        return saveQuery(workspace, paths, {name, sql});
    };
    auto* dialog = new ui::NameDialog(tr("Save this query"),
                                      tr("It is kept for this data, in place of any of the same name."),
                                      m_name, save, m_editor.window());
    connect(dialog, &QDialog::accepted, this, [this, dialog] {
        m_name = dialog->name();
        load();
    });
    dialog->open();
}

void SavedMenu::saveViewAs()
{
    const auto save = [dataset = m_session.data.dataset(), sql = m_editor.statement()](const QString& name) {
        return saveView(*dataset, {name, sql});
    };
    auto* dialog =
        new ui::NameDialog(tr("Save as a view"),
                           tr("Questions and SQL can then name it like a table. Your data is not changed."),
                           m_name, save, m_editor.window());
    connect(dialog, &QDialog::accepted, this, [this] { m_session.data.reopen(); });
    dialog->open();
}

void SavedMenu::removeSavedQuery(const QString& name)
{
    m_job.start([&workspace = m_session.workspace, paths = m_session.data.dataset()->paths,
                 name](const Job::Run&) { return removeQuery(workspace, paths, name); },
                [this](const Status& removed) {
                    if (!removed)
                        emit m_session.data.failed(removed.error().message);
                    load();
                });
}

} // namespace querent
