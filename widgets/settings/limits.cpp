#include "widgets/settings/limits.h"

#include "widgets/common/parts.h"
#include "widgets/settings/preferences.h"

#include <QFormLayout>
#include <QSpinBox>

namespace querent {
namespace {

constexpr int highestRowLimit = 5'000'000;
constexpr int highestSeconds = 86'400;
constexpr int highestTables = 1'000;

QSpinBox* limitBox(const char* name, int highest, std::int64_t value)
{
    QSpinBox* box = ui::named(new QSpinBox, name);
    box->setRange(1, highest);
    box->setGroupSeparatorShown(true);
    box->setValue(static_cast<int>(std::min<std::int64_t>(value, highest)));
    return box;
}

} // namespace

AskOptions withSavedLimits(AskOptions given)
{
    const AskOptions defaults;
    if (const int rows = preference("limits/rows").toInt();
        rows > 0 && given.limits.maxRows == defaults.limits.maxRows)
        given.limits.maxRows = rows;
    if (const int seconds = preference("limits/seconds").toInt();
        seconds > 0 && given.limits.timeout == defaults.limits.timeout)
        given.limits.timeout = std::chrono::seconds(seconds);
    if (given.promptTables == defaults.promptTables)
        given.promptTables = std::max(preference("limits/promptTables", defaults.promptTables).toInt(), 0);
    return given;
}

LimitsDialog::LimitsDialog(const AskOptions& options, QWidget* parent)
    : QDialog(parent), m_options(options),
      m_rows(limitBox("rowLimit", highestRowLimit, options.limits.maxRows)),
      m_seconds(limitBox("timeLimit", highestSeconds,
                         std::chrono::ceil<std::chrono::seconds>(options.limits.timeout).count())),
      m_tables(limitBox("tableLimit", highestTables, options.promptTables))
{
    m_tables->setMinimum(0);
    m_tables->setSpecialValueText(tr("All"));
    m_tables->setValue(options.promptTables);
    QPushButton* save = ui::named(ui::button(tr("Save"), "primary"), "saveLimits");
    ui::fillDialog(this, tr("Limits"),
                   ui::form({{tr("Most rows for a chart and its summary"), m_rows},
                             {tr("Most seconds for a query"), m_seconds},
                             {tr("Most tables shown to a model"), m_tables}}),
                   save);
    connect(save, &QPushButton::clicked, this, &QDialog::accept);
}

AskOptions LimitsDialog::options() const
{
    AskOptions options = m_options;
    options.limits = {static_cast<std::size_t>(m_rows->value()), std::chrono::seconds(m_seconds->value())};
    options.promptTables = m_tables->value();
    return options;
}

void LimitsDialog::accept()
{
    setPreference("limits/rows", m_rows->value());
    setPreference("limits/seconds", m_seconds->value());
    setPreference("limits/promptTables", m_tables->value());
    QDialog::accept();
}

} // namespace querent
