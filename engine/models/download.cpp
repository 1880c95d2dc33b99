#include "engine/models/download.h"

#include "engine/core/tr.h"
#include "engine/models/http.h"
#include "engine/models/waiting.h"

#include <QCryptographicHash>
#include <QDir>
#include <QLocale>
#include <QLockFile>
#include <QStandardPaths>
#include <QStorageInfo>

namespace querent {
namespace {

using namespace std::chrono_literals;

constexpr int mostFruitlessTries = 3;
constexpr auto longestDownloadSilence = 60s;
constexpr qint64 checksumBlockBytes = 4 << 20;

Error downloadCancelled()
{
    return {Tr::tr("Stopped. The next download goes on from here."), Error::Kind::Cancelled};
}

QString partPath(const HubFile& file)
{
    return downloadedPath(file) + ".part";
}

/// One file's way into its part file, with the checksum of what that holds.
class Transfer {
public:
    Transfer(const HubFile& file, std::function<void(qint64)> progress, std::stop_token stop)
        : m_file(file), m_part(partPath(file)), m_progress(std::move(progress)), m_stop(std::move(stop))
    {
    }

    Status run()
    {
        if (!m_part.open(QIODevice::ReadWrite | QIODevice::Unbuffered))
            return diskError();
        while (!m_part.atEnd() && !m_stop.stop_requested()) {
            const QByteArray block = m_part.read(checksumBlockBytes);
            if (block.isEmpty())
                return diskError();
            m_checksum.addData(block);
        }
        const bool resumed = m_part.pos() > 0;
        if (Status fetched = fetchTheRest(); !fetched)
            return fetched;
        if (m_checksum.result().toHex() == m_file.sha256)
            return m_part.rename(downloadedPath(m_file)) ? Status(Done()) : diskError();
        m_checksum.reset();
        if (m_part.remove() && resumed)
            return run();
        return wrongFile();
    }

private:
    Status fetchTheRest()
    {
        int fruitlessTries = 0;
        qint64 furthest = m_part.pos();
        while (m_part.pos() < m_file.bytes && !m_stop.stop_requested()) {
            const models::HttpOutcome outcome = fetchOnce();
            const int status = outcome.head.status;
            if (m_fault)
                return *m_fault;
            if (m_part.pos() > furthest) {
                furthest = m_part.pos();
                fruitlessTries = 0;
                continue;
            }
            // The server has nothing more, so the checksum will turn the file down.
            if (status / 100 == 2 && outcome.end == models::HttpOutcome::End::Whole)
                break;
            const bool refused = status >= 400 && status < 500 && status != 429;
            if (refused || ++fruitlessTries == mostFruitlessTries)
                return hubError(outcome);
            models::pauseFor(fruitlessTries * 500ms, m_stop);
        }
        return m_stop.stop_requested() ? Status(downloadCancelled()) : Done();
    }

    models::HttpOutcome fetchOnce()
    {
        models::HttpCall call{url(), {{"accept-encoding", "identity"}}, {}, true};
        if (m_part.pos() > 0)
            call.headers["range"] = "bytes=" + QByteArray::number(m_part.pos()) + '-';
        bool first = true;
        const auto read = [&](const models::HttpHead& head, const QByteArray& bytes) {
            if (head.status != 200 && head.status != 206)
                return head.status < 400;
            // A server that does not do ranges sends the whole file again.
            if (std::exchange(first, false) && head.status == 200) {
                m_part.resize(0);
                m_checksum.reset();
            }
            return append(bytes);
        };
        return models::exchange(call, read, QDeadlineTimer::Forever, m_stop, longestDownloadSilence);
    }

    bool append(const QByteArray& bytes)
    {
        if (m_part.pos() + bytes.size() > m_file.bytes) {
            m_part.remove();
            m_fault = wrongFile();
        } else if (m_part.write(bytes) != bytes.size()) {
            m_fault = diskError();
        } else {
            m_checksum.addData(bytes);
            m_progress(m_part.pos());
        }
        return !m_fault;
    }

    QUrl url() const
    {
        const QString mirror = qEnvironmentVariable("HF_ENDPOINT");
        return models::urlUnder(
            QUrl(mirror.isEmpty() ? "https://huggingface.co" : mirror),
            QString("/%1/resolve/%2/%3").arg(m_file.repository, m_file.revision, m_file.path));
    }

    Error hubError(const models::HttpOutcome& outcome) const
    {
        if (m_stop.stop_requested())
            return downloadCancelled();
        const int status = outcome.head.status;
        return {Tr::tr("%1 could not be downloaded from %2: %3.")
                    .arg(m_file.path, url().host(),
                         status >= 300 ? QString("HTTP %1").arg(status) : outcome.reason)};
    }

    Error wrongFile() const
    {
        return {Tr::tr("What %1 sent as %2 does not match its checksum, and is not used.")
                    .arg(url().host(), m_file.path)};
    }

    Error diskError() const
    {
        return {Tr::tr("%1 could not be written: %2.").arg(m_part.fileName(), m_part.errorString())};
    }

    const HubFile& m_file;
    QFile m_part;
    QCryptographicHash m_checksum{QCryptographicHash::Sha256};
    std::optional<Error> m_fault;
    std::function<void(qint64)> m_progress;
    std::stop_token m_stop;
};

Status downloadOne(const HubFile& file, const std::function<void(qint64)>& progress,
                   const std::stop_token& stop)
{
    const QString path = downloadedPath(file);
    const QString folder = QFileInfo(path).path();
    QDir().mkpath(folder);
    QLockFile lock(path + ".lock");
    lock.setStaleLockTime(0);
    while (!lock.tryLock()) {
        if (lock.error() != QLockFile::LockFailedError)
            return Error{Tr::tr("The folder %1 cannot be written to.").arg(folder)};
        progress(file.bytes - bytesToDownload({file}));
        if (!models::pauseFor(200ms, stop))
            return downloadCancelled();
    }
    if (isDownloaded(file))
        return Done();
    if (const qint64 needed = bytesToDownload({file}); QStorageInfo(folder).bytesAvailable() < needed)
        return Error{Tr::tr("%1 needs %2 of free space in %3.").arg(file.path, sizeText(needed), folder)};
    QFile::remove(path);
    return Transfer(file, progress, stop).run();
}

} // namespace

QString modelsFolder()
{
    const QString chosen = qEnvironmentVariable("QUERENT_MODELS");
    return chosen.isEmpty()
               ? QStandardPaths::writableLocation(QStandardPaths::GenericCacheLocation) + "/querent/models"
               : QDir(chosen).absolutePath();
}

QString downloadedPath(const HubFile& file)
{
    return modelsFolder() + '/' + file.repository + '/' + file.path;
}

bool isDownloaded(const HubFile& file)
{
    return QFileInfo(downloadedPath(file)).size() == file.bytes;
}

qint64 bytesToDownload(const std::vector<HubFile>& files)
{
    qint64 bytes = 0;
    for (const HubFile& file : files)
        bytes += isDownloaded(file) ? 0 : std::max<qint64>(0, file.bytes - QFileInfo(partPath(file)).size());
    return bytes;
}

bool isBegun(const HubFile& file)
{
    return bytesToDownload({file}) < file.bytes;
}

QString sizeText(qint64 bytes)
{
    return QLocale().formattedDataSize(bytes, 1, QLocale::DataSizeSIFormat);
}

Status download(const std::vector<HubFile>& files, const DownloadProgress& progress,
                const std::stop_token& stop)
{
    qint64 inAll = 0;
    for (const HubFile& file : files)
        inAll += file.bytes;
    qint64 before = 0;
    qint64 reportedStep = -1;
    const auto report = [&](qint64 bytes) {
        const qint64 step = (before + bytes) * 1000 / inAll;
        if (progress && std::exchange(reportedStep, step) != step)
            progress(before + bytes, inAll);
    };
    for (const HubFile& file : files) {
        if (Status done = isDownloaded(file) ? Done() : downloadOne(file, report, stop); !done)
            return done;
        before += file.bytes;
    }
    return Done();
}

Status removeDownloads(const std::vector<HubFile>& files)
{
    for (const HubFile& file : files) {
        for (const QString& path : {downloadedPath(file), partPath(file)}) {
            if (QFile stored(path); stored.exists() && !stored.remove())
                return Error{Tr::tr("%1 could not be removed: %2.").arg(path, stored.errorString())};
        }
    }
    return Done();
}

} // namespace querent
