#pragma once

#include "engine/models/download.h"
#include "widgets/models/model_parts.h"

class QProgressBar;

namespace querent {

/// Something that one click downloads: its size, then its progress, then what can be done with it.
class DownloadRow : public QWidget {
    Q_OBJECT

public:
    struct Offer {
        QString title;
        QString description;
        std::vector<HubFile> files;
        /// Fetched too, but shared with other rows and so not removed.
        std::vector<HubFile> companions;
        bool recommended = false;
    };

    /// `use`, if there is one, is shown once the files are here.
    DownloadRow(Offer offer, QPushButton* use);

    void refresh();

signals:
    void filesChanged();
    /// Empty when there is no longer a problem.
    void failed(const QString& message);

private:
    std::vector<HubFile> allFiles() const;
    void startOrStop();
    void showProgress(qint64 done, qint64 inAll);
    void remove();
    void finish(const Status& outcome);

    Offer m_offer;
    QLabel* m_detail;
    QProgressBar* m_progress;
    QPushButton* m_download;
    QPushButton* m_use;
    QPushButton* m_remove;
    Job m_files;
};

} // namespace querent
