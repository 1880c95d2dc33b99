#include "widgets/settings/limits.h"

#include "engine/core/home.h"
#include "widgets/common/parts.h"

#include <QFormLayout>
#include <QSettings>
#include <QSpinBox>

namespace querent {
namespace {

constexpr int settingsFormat = 1;
constexpr int highestRowLimit = 5'000'000;
constexpr int highestSeconds = 86'400;

QSettings studioSettings()
{
    return {dataFolder("settings") + "/studio.ini", QSettings::IniFormat};
}

QSpinBox* limitBox(const char* name, int highest, std::int64_t value)
{
    QSpinBox* box = ui::named(new QSpinBox, name);
    box->setRange(1, highest);
    box->setGroupSeparatorShown(true);
    box->setValue(static_cast<int>(std::min<std::int64_t>(value, highest)));
    return box;
}

} // namespace

QueryLimits savedLimitsUnless(QueryLimits given)
{
    const QSettings settings = studioSettings();
    if (settings.value("format").toInt() != settingsFormat)
        return given;
    const QueryLimits defaults;
    if (const int rows = settings.value("limits/rows").toInt(); rows > 0 && given.maxRows == defaults.maxRows)
        given.maxRows = rows;
    if (const int seconds = settings.value("limits/seconds").toInt();
        seconds > 0 && given.timeout == defaults.timeout)
        given.timeout = std::chrono::seconds(seconds);
    return given;
}

LimitsDialog::LimitsDialog(const QueryLimits& limits, QWidget* parent)
    : QDialog(parent), m_rows(limitBox("rowLimit", highestRowLimit, limits.maxRows)),
      m_seconds(limitBox("timeLimit", highestSeconds,
                         std::chrono::ceil<std::chrono::seconds>(limits.timeout).count()))
{
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Limits"));
    setMinimumWidth(380);
    auto* form = new QFormLayout;
    form->setHorizontalSpacing(16);
    form->addRow(tr("Most rows in a result"), m_rows);
    form->addRow(tr("Most seconds for a query"), m_seconds);
    QPushButton* cancel = ui::button(tr("Cancel"));
    QPushButton* save = ui::named(ui::button(tr("Save"), "primary"), "saveLimits");
    save->setDefault(true);
    setLayout(ui::column({ui::label(tr("Limits"), "title"), form, 4, ui::row({ui::Stretch{}, cancel, save})},
                         12, {24, 22, 24, 20}));
    connect(cancel, &QPushButton::clicked, this, &QDialog::reject);
    connect(save, &QPushButton::clicked, this, &QDialog::accept);
}

QueryLimits LimitsDialog::limits() const
{
    return {static_cast<std::size_t>(m_rows->value()), std::chrono::seconds(m_seconds->value())};
}

void LimitsDialog::accept()
{
    QSettings settings = studioSettings();
    settings.setValue("format", settingsFormat);
    settings.setValue("limits/rows", m_rows->value());
    settings.setValue("limits/seconds", m_seconds->value());
    QDialog::accept();
}

} // namespace querent
