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

/// A folder stands for its files, so that a choice holds however a file is opened.
QStringList sourceIdentities(const QStringList& paths)
{
    QStringList identities;
    for (const QString& path : paths) {
        const QFileInfo source(path);
        if (source.isDir()) {
            for (const QFileInfo& file : QDir(path).entryInfoList(QDir::Files)) {
                if (file.suffix() != u"glossary")
                    identities << file.canonicalFilePath();
            }
        } else if (isServerUrl(path)) {
            identities << QUrl(path).toString(QUrl::RemoveUserInfo | QUrl::RemoveQuery);
        } else {
            identities << (source.exists() ? source.canonicalFilePath() : source.absoluteFilePath());
        }
    }
    return identities;
}

QString privacyFile(const QString& identity)
{
    const QByteArray digest = QCryptographicHash::hash(identity.toUtf8(), QCryptographicHash::Sha256);
    return dataFolder("privacy") + '/' + digest.toHex().left(32) + ".json";
}

Result<Privacy> readPrivacyFile(const QString& path)
{
    QFile file(path);
    if (!file.exists())
        return Privacy{};
    const QJsonDocument json = QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
    if (json["version"].toInt() > privacyVersion)
        return Error{Tr::tr("The privacy settings in %1 are from a newer version of Querent.").arg(path)};
    if (json["version"].toInt() != privacyVersion)
        return Error{Tr::tr("The privacy settings in %1 cannot be read. Mend or remove the file.").arg(path)};
    Privacy privacy{.shareValues = json["shareValues"].toBool()};
    for (const QJsonValue column : json["hidden"].toArray())
        privacy.hidden.push_back({column["table"].toString(), column["column"].toString()});
    return privacy;
}

} // namespace

Result<Privacy> readPrivacy(const QStringList& sourcePaths)
{
    const QStringList identities = sourceIdentities(sourcePaths);
    Privacy all{.shareValues = !identities.isEmpty()};
    for (const QString& identity : identities) {
        const auto own = readPrivacyFile(privacyFile(identity));
        if (!own)
            return own;
        all.shareValues &= own->shareValues;
        for (const ColumnName& column : own->hidden) {
            if (std::ranges::count(all.hidden, column) == 0)
                all.hidden.push_back(column);
        }
    }
    return all;
}

Status savePrivacy(const QStringList& sourcePaths, const Privacy& privacy)
{
    if (const auto earlier = readPrivacy(sourcePaths); !earlier)
        return earlier.error();
    QJsonArray hidden;
    for (const ColumnName& column : privacy.hidden)
        hidden.append(QJsonObject{{"table", column.table}, {"column", column.column}});
    for (const QString& identity : sourceIdentities(sourcePaths)) {
        const QJsonObject json{{"version", privacyVersion},
                               {"source", identity},
                               {"shareValues", privacy.shareValues},
                               {"hidden", hidden}};
        if (const Status saved = saveFile(privacyFile(identity), QJsonDocument(json).toJson()); !saved)
            return Error{Tr::tr("The privacy settings cannot be saved: %1").arg(saved.error().message)};
    }
    return Done{};
}

} // namespace querent
