#pragma once

#include "engine/core/result.h"

#include <functional>
#include <stop_token>
#include <vector>

namespace querent {

/// A file on Hugging Face, or on the mirror that HF_ENDPOINT names, pinned by its checksum.
struct HubFile {
    /// "owner/name".
    QString repository;
    QString path;
    qint64 bytes = 0;
    /// In hexadecimal.
    QByteArray sha256;
    QString revision = "main";
};

/// QUERENT_MODELS, or a folder in the user's cache. QUERENT_HOME does not move it.
QString modelsFolder();

/// Where the file is kept. It appears there only once it is whole and checked.
QString downloadedPath(const HubFile& file);
bool isDownloaded(const HubFile& file);
/// Whether all or part of it is on the disk.
bool isBegun(const HubFile& file);

/// What is still to be fetched, allowing for downloads that were broken off.
qint64 bytesToDownload(const std::vector<HubFile>& files);

/// Such as "1.1 GB".
QString sizeText(qint64 bytes);

/// Called for each thousandth of the whole.
using DownloadProgress = std::function<void(qint64 bytesDone, qint64 bytesInAll)>;

/// Fetches those that are missing, going on from where an earlier try ended, and waits for that. Any number
/// of processes may ask for the same file.
Status download(const std::vector<HubFile>& files, const DownloadProgress& progress,
                const std::stop_token& stop);

Status removeDownloads(const std::vector<HubFile>& files);

} // namespace querent
