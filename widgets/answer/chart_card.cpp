#include "widgets/answer/chart_card.h"

#include "charts/chart.h"
#include "charts/chart_image.h"
#include "charts/chart_view.h"
#include "widgets/common/parts.h"

#include <QFileDialog>

namespace querent {

ChartCard::ChartCard() : m_view(ui::named(new ChartView, "chart"))
{
    setProperty("kind", "card");
    QPushButton* download = ui::iconButton("download", tr("Save the chart as PNG or SVG"));
    download->setObjectName("saveChart");
    auto* layers = new QGridLayout(this);
    layers->setContentsMargins(4, 5, 4, 4);
    layers->addWidget(m_view, 0, 0);
    // Clear of the scroll bar.
    layers->addLayout(ui::row({download}, 0, {0, 10, 12, 0}), 0, 0, Qt::AlignTop | Qt::AlignRight);
    connect(download, &QPushButton::clicked, this, &ChartCard::chooseFile);
}

bool ChartCard::showChart(const ChartSpec& spec)
{
    return m_view->showChart(spec);
}

void ChartCard::chooseFile()
{
    const QString png = tr("PNG image (*.png)");
    auto* dialog = new QFileDialog(window(), tr("Save the chart"));
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    dialog->setAcceptMode(QFileDialog::AcceptSave);
    dialog->setNameFilters({png, tr("SVG image (*.svg)")});
    dialog->setDefaultSuffix("png");
    dialog->selectFile(tr("chart"));
    connect(dialog, &QFileDialog::filterSelected, this, [dialog, png](const QString& filter) {
        dialog->setDefaultSuffix(filter == png ? "png" : "svg");
    });
    connect(dialog, &QFileDialog::fileSelected, this,
            [this, spec = m_view->chart()->spec()](const QString& path) { save(spec, path); });
    dialog->open();
}

void ChartCard::save(const ChartSpec& spec, const QString& path)
{
    m_saving.start([spec, path](const Job::Run& run) { return saveChartImage(spec, path, run.stop); },
                   [this](const Status& saved) {
                       if (!saved)
                           emit failed(saved.error().message);
                   });
}

} // namespace querent
