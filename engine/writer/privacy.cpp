#include "engine/writer/privacy.h"

#include "engine/core/home.h"
#include "engine/core/save_file.h"
#include "engine/core/tr.h"
#include "engine/sources/server/address.h"

#include <QCryptographicHash>
#include <QDir>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QUrl>

namespace querent {
namespace {

constexpr int privacyVersion = 1;

/// The same however the URL spells the scheme, the host and the port, and whoever logs in.
QString serverIdentity(const QString& url)
{
    Result<ServerAddress> address = ServerAddress::fromUrl(url);
    if (!address)
        return withoutPassword(url);
    address->user.clear();
    return address->account();
}

/// The name of the file that holds a source's choices, and of one that earlier versions wrote for it.
struct SourceIdentity {
    QString name;
    QString formerName = name;
};

/// A folder stands for its files, so that a choice holds however a file is opened.
std::vector<SourceIdentity> sourceIdentities(const QStringList& paths)
{
    std::vector<SourceIdentity> identities;
    for (const QString& path : paths) {
        const QFileInfo source(path);
        if (source.isDir()) {
            for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files)) {
                if (file.suffix() != u"glossary")
                    identities.push_back({file.canonicalFilePath()});
            }
        } else if (isServerUrl(path)) {
            identities.push_back(
                {serverIdentity(path), QUrl(path).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery)});
        } else {
            identities.push_back({source.exists() ? source.canonicalFilePath() : source.absoluteFilePath()});
        }
    }
    return identities;
}

QDir privacyFolder()
{
    return dataFolder("privacy");
}

QString privacyFile(const QDir& folder, const QString& identity)
{
    const QByteArray digest = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256);
    return folder.filePath(digest.toHex().left(32) + ".json");
}

struct StoredPrivacy {
    Privacy privacy;
    /// By table, the columns that there were beside the hidden ones.
    QJsonObject columnsSeen;
};

Result<StoredPrivacy> readPrivacyFile(const QDir& folder, const SourceIdentity& identity)
{
    QString path = privacyFile(folder, identity.name);
    if (identity.formerName != identity.name && !QFile::exists(path))
        path = privacyFile(folder, identity.formerName);
    QFile file(path);
    if (!file.exists())
        return StoredPrivacy{};
    const QJsonDocument json = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
    if (json["version"].toInt() > privacyVersion)
        return Error{Tr::tr("The privacy settings in %1 are from a newer version of Querent.").arg(path)};
    if (json["version"].toInt() != privacyVersion)
        return Error{Tr::tr("The privacy settings in %1 cannot be read. Mend or remove the file.").arg(path)};
    Privacy privacy{.shareValues = json["shareValues"].toBool()};
    for (const QJsonValue column : json["hidden"].toArray())
        privacy.hidden.push_back({column["table"].toString(), column["column"].toString()});
    return StoredPrivacy{privacy, json["columns"].toObject()};
}

Result<StoredPrivacy> readPrivacyFiles(const QStringList& sourcePaths)
{
    // It is asked for every question, and naming the files of hundreds of sources takes longer than
    // answering.
    const QDir folder = privacyFolder();
    if (folder.isEmpty())
        return StoredPrivacy{};
    const std::vector<SourceIdentity> identities = sourceIdentities(sourcePaths);
    StoredPrivacy all{{.shareValues = !identities.empty()}};
    for (const SourceIdentity& identity : identities) {
        const auto own = readPrivacyFile(folder, identity);
        if (!own)
            return own;
        all.privacy.shareValues &= own->privacy.shareValues;
        for (const ColumnName& column : own->privacy.hidden) {
            all.privacy.hide(column);
            if (own->columnsSeen.contains(column.table))
                all.columnsSeen[column.table] = own->columnsSeen[column.table];
        }
    }
    return all;
}

} // namespace

void Privacy::hide(const ColumnName& column)
{
    if (std::ranges::count(hidden, column) == 0)
        hidden.push_back(column);
}

Result<Privacy> readPrivacy(const QStringList& sourcePaths, const std::vector<TableSchema>& tables)
{
    const Result<StoredPrivacy> stored = readPrivacyFiles(sourcePaths);
    if (!stored)
        return stored.error();
    Privacy privacy = stored->privacy;
    for (const ColumnName& hidden : stored->privacy.hidden) {
        const int table = indexOfName(tables, hidden.table);
        if (table < 0 || indexOfName(tables[table].columns, hidden.column) >= 0)
            continue;
        const QJsonArray seen = stored->columnsSeen[hidden.table].toArray();
        for (const ColumnSchema& column : tables[table].columns) {
            if (!seen.contains(column.name))
                privacy.hide({tables[table].name, column.name});
        }
    }
    return privacy;
}

Status savePrivacy(const QStringList& sourcePaths, const Privacy& privacy,
                   const std::vector<TableSchema>& tables)
{
    const Result<StoredPrivacy> earlier = readPrivacyFiles(sourcePaths);
    if (!earlier)
        return earlier.error();
    QJsonArray hidden;
    QJsonObject seen;
    for (const ColumnName& column : privacy.hidden) {
        hidden.append(QJsonObject{{"table", column.table}, {"column", column.column}});
        const QStringList present = columnNames(tables, {column.table});
        seen[column.table] = present.isEmpty() ? earlier->columnsSeen[column.table].toArray()
                                               : QJsonArray::fromStringList(present);
    }
    for (const SourceIdentity& identity : sourceIdentities(sourcePaths)) {
        const QJsonObject json{{"version", privacyVersion},
                               {"source", identity.name},
                               {"shareValues", privacy.shareValues},
                               {"hidden", hidden},
                               {"columns", seen}};
        if (const Status saved =
                saveFile(privacyFile(privacyFolder(), identity.name), QJsonDocument(json).toJson());
            !saved)
            return Error{Tr::tr("The privacy settings cannot be saved: %1").arg(saved.error().message)};
    }
    return Done{};
}

} // namespace querent
