#include "widgets/traces/trace_settings_dialog.h"

#include "engine/workspace/traces.h"
#include "widgets/common/banner.h"
#include "widgets/common/parts.h"

#include <QFormLayout>
#include <QLineEdit>
#include <QSpinBox>

namespace querent {
namespace {

QLineEdit* hintedField(const char* name, const QString& hint)
{
    auto* field = ui::named(new QLineEdit, name);
    field->setPlaceholderText(hint);
    return field;
}

} // namespace

TraceSettingsDialog::TraceSettingsDialog(Workspace& workspace, QWidget* parent)
    : QDialog(parent), m_workspace(workspace), m_days(ui::named(new QSpinBox, "daysToKeep")),
      m_otlp(hintedField("otlpUrl", tr("Off; such as http://localhost:4318"))),
      m_opik(hintedField("opikUrl", tr("Off; such as http://localhost:5173/api"))),
      m_project(hintedField("opikProject", QString())),
      m_opikWorkspace(hintedField("opikWorkspace", tr("For Opik's cloud only"))),
      m_key(hintedField("opikKey", tr("Unchanged; kept in the system's keychain"))), m_banner(new ui::Banner),
      m_save(ui::named(ui::button(tr("Save"), "primary"), "saveTraceSettings"))
{
    m_days->setRange(0, mostDaysToKeep);
    m_key->setEchoMode(QLineEdit::Password);
    const QString advice =
        tr("With 0 days, traces stay until you delete them. Pinned and verified answers, and those waiting "
           "for review, never expire. Collectors "
           "get new traces, without values unless the source's privacy choice shares them.");
    QFormLayout* fields = ui::form({{tr("Days to keep traces"), m_days},
                                    {tr("OTLP collector"), m_otlp},
                                    {tr("Opik"), m_opik},
                                    {tr("Opik project"), m_project},
                                    {tr("Opik workspace"), m_opikWorkspace},
                                    {tr("Opik key"), m_key}});
    ui::fillDialog(this, tr("Keeping and sending traces"),
                   ui::column({ui::paragraph(advice, "muted"), fields, m_banner}, 14), m_save);
    setMinimumWidth(520);
    connect(m_save, &QPushButton::clicked, this, &TraceSettingsDialog::save);
    load();
}

void TraceSettingsDialog::load()
{
    m_save->setEnabled(false);
    const auto read = [&workspace = m_workspace](const Job::Run&) {
        return std::pair(daysToKeepTraces(workspace), collectorState(workspace));
    };
    m_job.start(read, [this](const std::pair<Result<int>, Result<CollectorState>>& stored) {
        const auto& [days, state] = stored;
        if (!days || !state)
            return m_banner->say(days ? state.error().message : days.error().message);
        m_days->setValue(*days);
        m_otlp->setText(state->collectors.otlpUrl);
        m_opik->setText(state->collectors.opikUrl);
        m_project->setText(state->collectors.opikProject);
        m_opikWorkspace->setText(state->collectors.opikWorkspace);
        if (!state->problem.isEmpty())
            m_banner->say(tr("%1 Waiting: %L2.").arg(state->problem).arg(state->waiting),
                          ui::Banner::Tone::Caution);
        m_save->setEnabled(true);
    });
}

void TraceSettingsDialog::save()
{
    const Collectors collectors{m_otlp->text().trimmed(), m_opik->text().trimmed(),
                                m_opikWorkspace->text().trimmed(), m_project->text().trimmed()};
    const auto write = [&workspace = m_workspace, collectors, days = m_days->value(),
                        key = m_key->text().trimmed()](const Job::Run&) {
        const Status keyed = key.isEmpty() ? Done() : storeOpikKey(key);
        const Status set = keyed ? setCollectors(workspace, collectors) : keyed;
        return set ? setDaysToKeepTraces(workspace, days) : set;
    };
    m_job.start(write,
                [this](const Status& saved) { saved ? accept() : m_banner->say(saved.error().message); });
}

} // namespace querent
