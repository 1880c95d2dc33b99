#include "engine/models/model_settings.h"

#include "engine/core/home.h"
#include "engine/core/save_file.h"
#include "engine/core/tr.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace querent {
namespace {

constexpr int modelSettingsVersion = 1;

QString modelSettingsPath()
{
    return dataFolder("settings") + "/models.json";
}

QJsonObject settingsJson(const ModelSettings& settings)
{
    QJsonObject services;
    for (const auto& [key, connection] : settings.connections.asKeyValueRange())
        services[key] =
            QJsonObject{{"address", connection.address}, {"keyInKeychain", connection.keyInKeychain}};
    return {{"version", modelSettingsVersion},
            {"sql", settings.sqlModel},
            {"prose", settings.proseModel},
            {"fallbacks", QJsonArray::fromStringList(settings.fallbacks)},
            {"services", services}};
}

} // namespace

Result<ModelSettings> loadModelSettings()
{
    QFile file(modelSettingsPath());
    if (!file.exists())
        return ModelSettings();
    const auto stored =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray());
    if (stored["version"].toInt() != modelSettingsVersion)
        return Error{Tr::tr("The model settings are damaged or from a newer Querent. Mend or remove %1.")
                         .arg(file.fileName())};
    ModelSettings settings{stored["sql"].toString(), stored["prose"].toString(),
                           stored["fallbacks"].toVariant().toStringList()};
    const QJsonObject services = stored["services"].toObject();
    for (const QString& key : services.keys())
        settings.connections[key] = {services[key]["address"].toString(),
                                     services[key]["keyInKeychain"].toBool()};
    return settings;
}

Status changeModelSettings(const std::function<void(ModelSettings&)>& change)
{
    const QString path = modelSettingsPath();
    QLockFile lock(path + ".lock");
    lock.lock();
    Result<ModelSettings> settings = loadModelSettings();
    if (!settings)
        return settings.error();
    change(*settings);
    if (const Status saved = saveFile(path, QJsonDocument(settingsJson(*settings)).toJson()); !saved)
        return Error{
            Tr::tr("The model settings could not be saved in %1: %2.").arg(path, saved.error().message)};
    return Done();
}

} // namespace querent
