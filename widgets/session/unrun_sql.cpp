#include "widgets/session/unrun_sql.h"

#include "engine/workspace/sql_draft.h"
#include "widgets/common/parts.h"
#include "widgets/session/open_data.h"

#include <QTimer>

namespace querent {

UnrunSql::UnrunSql(Workspace& workspace, const OpenData& data)
    : m_workspace(workspace), m_pause(ui::afterPause(this, [this] { save(); }))
{
    connect(&data, &OpenData::replaced, this, [this, &data] { load(data.dataset()->paths); });
}

UnrunSql::~UnrunSql()
{
    save();
}

void UnrunSql::setText(const QString& text)
{
    const QString kept = text.trimmed().isEmpty() ? QString() : text;
    if (std::exchange(m_text, kept) == kept)
        return;
    m_isSaved = false;
    m_pause->start();
}

void UnrunSql::load(const QStringList& paths)
{
    save();
    m_paths = paths;
    m_text.clear();
    m_storing.start(
        [&workspace = m_workspace, paths](const Job::Run&) { return loadSqlDraft(workspace, paths); },
        [this](const QString& stored) {
            if (m_isSaved && !stored.isEmpty()) {
                m_text = stored;
                emit found();
            }
        });
}

void UnrunSql::save()
{
    if (std::exchange(m_isSaved, true))
        return;
    m_storing.start(
        [&workspace = m_workspace, paths = m_paths, sql = m_text](const Job::Run&) {
            return saveSqlDraft(workspace, paths, sql);
        },
        [this](const Status& saved) {
            if (!saved)
                emit failed(
                    tr("This SQL will be lost when the window closes. %1").arg(saved.error().message));
        });
}

} // namespace querent
