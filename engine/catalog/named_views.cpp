#include "engine/catalog/named_views.h"

#include "engine/core/save_file.h"
#include "engine/core/tr.h"

#include <QFile>
#include <QJsonArray>
#include <QJsonDocument>
#include <QJsonObject>
#include <QLockFile>

namespace querent {
namespace {

constexpr int viewsFormat = 1;

} // namespace

QString viewsPath(const QString& glossaryPath)
{
    return glossaryPath + ".views";
}

Result<std::vector<NamedView>> readViews(const QString& path)
{
    QFile file(path);
    std::vector<NamedView> views;
    if (!file.exists())
        return views;
    const QJsonDocument stored =
        QJsonDocument::fromJson(file.open(QIODevice::ReadOnly) ? file.readAll() : "");
    if (stored["format"].toInt() > viewsFormat)
        return Error{Tr::tr("The views in %1 were saved by a newer Querent.").arg(path)};
    if (!stored["views"].isArray())
        return Error{Tr::tr("The views in %1 cannot be read.").arg(path)};
    for (const QJsonValue view : stored["views"].toArray())
        views.push_back({view["name"].toString(), view["sql"].toString()});
    return views;
}

Status changeViews(const QString& path, const std::function<Status(std::vector<NamedView>&)>& change)
{
    QLockFile lock(path + ".lock");
    if (!lock.lock())
        return Error{Tr::tr("%1 cannot be written.").arg(path)};
    Result<std::vector<NamedView>> views = readViews(path);
    if (const Status changed = views ? change(*views) : views.error(); !changed)
        return changed;
    QJsonArray list;
    for (const NamedView& view : *views)
        list << QJsonObject{{"name", view.name}, {"sql", view.sql}};
    return saveFile(path, QJsonDocument({{"format", viewsFormat}, {"views", list}}).toJson());
}

} // namespace querent
