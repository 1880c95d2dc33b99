#include "widgets/models/download_row.h"

#include <QProgressBar>

namespace querent {

DownloadRow::DownloadRow(Offer offer, QPushButton* use)
    : m_offer(std::move(offer)), m_detail(ui::paragraph({}, "muted")),
      m_progress(ui::named(new QProgressBar, "downloadProgress", tr("Download of %1").arg(m_offer.title))),
      m_download(ui::named(ui::button({}), "download")), m_use(use),
      m_remove(ui::iconButton("trash", tr("Remove the download of %1").arg(m_offer.title)))
{
    m_remove->setObjectName("removeDownload");
    m_download->setMinimumWidth(152);
    m_progress->setTextVisible(false);
    m_progress->setRange(0, 1000);
    QBoxLayout* line =
        ui::row({ui::column({ui::label(m_offer.title, "strong"), m_detail}, 2), m_remove, m_download});
    line->setStretch(0, 1);
    if (m_use)
        line->addWidget(m_use);
    setLayout(ui::column({line, m_progress}, 6));
    connect(m_download, &QPushButton::clicked, this, &DownloadRow::startOrStop);
    connect(m_remove, &QPushButton::clicked, this, &DownloadRow::remove);
    refresh();
}

std::vector<HubFile> DownloadRow::allFiles() const
{
    std::vector<HubFile> files = m_offer.companions;
    files.insert(files.end(), m_offer.files.begin(), m_offer.files.end());
    return files;
}

void DownloadRow::refresh()
{
    const bool busy = m_files.running();
    const bool here = std::ranges::all_of(m_offer.files, isDownloaded);
    const bool begun = std::ranges::any_of(m_offer.files, isBegun);
    const QString size = sizeText(bytesToDownload(allFiles()));
    m_download->setText(busy    ? tr("Stop")
                        : begun ? tr("Resume (%1)").arg(size)
                                : tr("Download %1").arg(size));
    m_download->setAccessibleName(tr("%1: %2").arg(m_offer.title, m_download->text()));
    ui::setKind(m_download, m_offer.recommended && !busy ? "primary" : "");
    m_download->setVisible(!here);
    m_remove->setVisible(begun && !busy);
    m_progress->setVisible(busy && !here);
    if (m_use)
        m_use->setVisible(here);
    if (!busy)
        m_detail->setText(here ? tr("Downloaded · %1").arg(m_offer.description) : m_offer.description);
}

void DownloadRow::startOrStop()
{
    if (m_files.running()) {
        m_files.stop();
        return;
    }
    emit failed({});
    m_files.start(
        [this, files = allFiles()](const Job::Run& run) {
            const auto report = [&](qint64 done, qint64 inAll) {
                run.report([this, done, inAll] { showProgress(done, inAll); });
            };
            return download(files, report, run.stop);
        },
        [this](const Status& outcome) { finish(outcome); });
    m_progress->reset();
    refresh();
}

void DownloadRow::showProgress(qint64 done, qint64 inAll)
{
    m_progress->setValue(static_cast<int>(done * m_progress->maximum() / inAll));
    m_detail->setText(tr("%1 of %2").arg(sizeText(done), sizeText(inAll)));
}

void DownloadRow::remove()
{
    m_files.start([files = m_offer.files](const Job::Run&) { return removeDownloads(files); },
                  [this](const Status& outcome) { finish(outcome); });
}

void DownloadRow::finish(const Status& outcome)
{
    refresh();
    if (!outcome && outcome.error().kind != Error::Kind::Cancelled)
        emit failed(outcome.error().message);
    emit filesChanged();
}

} // namespace querent
