#include "widgets/evaluate/gates_dialog.h"

#include "widgets/common/parts.h"

#include <QCheckBox>
#include <QDoubleSpinBox>

namespace querent {

GatesDialog::GatesDialog(eval::RunOptions& options, QWidget* parent) : QDialog(parent)
{
    QBoxLayout* gates = ui::column({});
    for (const eval::Metric metric : eval::allMetrics) {
        const QString title = eval::metricTitle(metric);
        auto* gated = new QCheckBox(tr("%1 must be over").arg(title));
        auto* level = ui::named(new QDoubleSpinBox, qPrintable(keyOf(metric) + "Gate"), title);
        level->setRange(0, 100);
        level->setDecimals(1);
        level->setSuffix("%");
        level->setValue(100 * options.gates[metric].value_or(*eval::defaultGates[metric]));
        gated->setChecked(options.gates[metric].has_value());
        level->setEnabled(gated->isChecked());
        gates->addLayout(ui::row({gated, ui::Stretch{}, level}));
        connect(gated, &QCheckBox::toggled, level, &QWidget::setEnabled);
        connect(this, &QDialog::accepted, this, [&options, metric, gated, level] {
            options.gates[metric] = gated->isChecked() ? std::optional(level->value() / 100) : std::nullopt;
        });
    }
    auto* judged = new QCheckBox(tr("Let the model judge relevance, if one is set up"));
    judged->setChecked(options.judge.isEmpty());
    auto* parallel = new QCheckBox(tr("Run cases in parallel"));
    parallel->setChecked(options.jobs != 1);
    connect(this, &QDialog::accepted, this, [&options, judged, parallel] {
        options.judge = judged->isChecked() ? "" : "none";
        options.jobs = parallel->isChecked() ? 0 : 1;
    });

    QPushButton* confirm = ui::named(ui::button(tr("Use for the next run"), "primary"), "useGates");
    connect(confirm, &QPushButton::clicked, this, &QDialog::accept);
    ui::fillDialog(this, tr("Gates"), ui::column({gates, 6, judged, parallel}), confirm);
}

} // namespace querent
