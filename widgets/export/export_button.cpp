#include "widgets/export/export_button.h"

#include "charts/chart_image.h"
#include "engine/answer/format.h"
#include "engine/export/answer_document.h"
#include "widgets/common/parts.h"
#include "widgets/common/style.h"
#include "widgets/export/save_dialog.h"

#include <QClipboard>
#include <QFileInfo>
#include <QGuiApplication>
#include <QMenu>
#include <QMimeData>

namespace querent {

ExportButton::ExportButton() : QPushButton(ui::icon("download"), tr("Export"))
{
    ui::named(this, "export", tr("Export or copy this answer"));
    ui::setKind(this, "quiet");
    setMenu(new QMenu(this));
    connect(menu(), &QMenu::aboutToShow, this, &ExportButton::fillMenu);
}

void ExportButton::setAnswer(const Answer& answer)
{
    m_answer = answer;
    setEnabled(answer.table || m_savingRows.running());
}

void ExportButton::fillMenu()
{
    menu()->clear();
    if (m_savingRows.running()) {
        menu()->addAction(tr("Stop exporting"), this, [this] { m_savingRows.stop(); });
    } else {
        addFileAction(tr("All rows as CSV…"), "csv", &ExportButton::saveRows);
        addFileAction(tr("All rows for Excel…"), "xlsx", &ExportButton::saveRows);
        addFileAction(tr("All rows as Parquet…"), "parquet", &ExportButton::saveRows);
        addFileAction(tr("All rows as JSON…"), "json", &ExportButton::saveRows);
        addFileAction(tr("All rows as Markdown…"), "md", &ExportButton::saveRows);
    }
    if (!m_answer.table)
        return;
    menu()->addSeparator();
    addFileAction(tr("Chart as PNG…"), "png", &ExportButton::saveChart);
    addFileAction(tr("Chart as SVG…"), "svg", &ExportButton::saveChart);
    addFileAction(tr("Chart as PDF…"), "pdf", &ExportButton::saveChart);
    menu()->addSeparator();
    menu()->addAction(tr("Copy the chart"), this, &ExportButton::copyChart);
    menu()->addAction(tr("Copy the answer as rich text"), this, &ExportButton::copyRichText);
    menu()->addAction(tr("Copy the answer as Markdown"), this, &ExportButton::copyMarkdown);
}

void ExportButton::addFileAction(const QString& text, const QString& ending,
                                 void (ExportButton::*save)(const Answer&, const QString&))
{
    menu()->addAction(text, this, [this, ending, save] {
        askWhereToSave(this, m_answer.question, ending,
                       [this, save, answer = m_answer](const QString& path) { (this->*save)(answer, path); });
    });
}

void ExportButton::saveRows(const Answer& answer, const QString& path)
{
    setText(tr("Exporting…"));
    const auto work = [this, answer, path](const Job::Run& run) {
        const auto showCount = [&](std::size_t rows) {
            run.report([this, rows] { setText(tr("Exporting %1…").arg(formatCount(rows))); });
        };
        return exportRows(answer, path, {run.stop, showCount});
    };
    m_savingRows.start(work, [this, path](const Result<std::size_t>& rows) {
        setText(tr("Export"));
        setEnabled(m_answer.table != nullptr);
        if (rows)
            emit succeeded((*rows == 1 ? tr("Saved %1 row as %2.") : tr("Saved %1 rows as %2."))
                               .arg(formatCount(*rows), QFileInfo(path).fileName()));
        else if (rows.error().kind != Error::Kind::Cancelled)
            emit failed(rows.error().message);
    });
}

void ExportButton::saveChart(const Answer& answer, const QString& path)
{
    const auto work = [answer, path](const Job::Run& run) {
        const Status safe = checkNotASource(path, *answer.dataset);
        return safe ? saveChartImage(pictureOf(answer), path, run.stop) : safe;
    };
    m_savingChart.start(work, [this, path](const Status& saved) {
        if (saved)
            emit succeeded(tr("Saved the chart as %1.").arg(QFileInfo(path).fileName()));
        else
            emit failed(saved.error().message);
    });
}

void ExportButton::copyChart()
{
    const auto work = [answer = m_answer](const Job::Run& run) -> Result<QImage> {
        const auto picture = drawChart(pictureOf(answer), {}, run.stop);
        return picture ? Result<QImage>(picture->pixels()) : picture.error();
    };
    m_copying.start(work, [this](const Result<QImage>& image) {
        if (!image)
            return emit failed(image.error().message);
        QGuiApplication::clipboard()->setImage(*image);
        emit succeeded(tr("Copied the chart."));
    });
}

void ExportButton::copyMarkdown()
{
    m_copying.start([answer = m_answer](const Job::Run&) { return answerMarkdown(answer); },
                    [this](const QString& markdown) {
                        QGuiApplication::clipboard()->setText(markdown);
                        emit succeeded(tr("Copied the answer."));
                    });
}

void ExportButton::copyRichText()
{
    const auto work = [answer = m_answer](const Job::Run& run) {
        const auto png = chartImage(answer.chartSpec, ImageFormat::Png, {{640, 380}}, run.stop);
        return std::pair(answerHtml(answer, png ? *png : QByteArray()), answerMarkdown(answer));
    };
    m_copying.start(work, [this](const std::pair<QString, QString>& texts) {
        auto* both = new QMimeData;
        both->setHtml("<meta charset=\"utf-8\">" + texts.first);
        both->setText(texts.second);
        QGuiApplication::clipboard()->setMimeData(both);
        emit succeeded(tr("Copied the answer."));
    });
}

} // namespace querent
