#include "app/http/uploads.h"

#include "engine/core/home.h"
#include "engine/core/tr.h"
#include "engine/import/store/cache_files.h"

#include <QRegularExpression>
#include <QUuid>

namespace querent::http {

Upload::Upload() : folder(cacheFolder("scratch") + "/upload-XXXXXX") {}

Upload::~Upload()
{
    // Closing the source may still write its cache.
    source.reset();
    files::forgetCaches([this](const QString& origin) { return origin == path; });
}

Result<DatasetHandle> Upload::open(const QString& name, const std::stop_token& stop)
{
    path = folder.filePath(name);
    const Result<DatasetHandle> dataset = QFile::rename(draftPath(), path)
                                              ? openDataset({path}, {}, stop)
                                              : Error{Tr::tr("A file cannot have that name.")};
    return dataset ? dataset : Error{QString(dataset.error().message).remove(folder.path() + '/')};
}

Status checkFileName(const QString& name)
{
    static const QRegularExpression plain(R"(\A(?!\.)[^/\\:\p{Cc}]{1,150}(?<!\.glossary)\z)");
    if (name.contains(plain))
        return Done();
    return Error{Tr::tr("Give the file a plain name with no folder in it, as in ?name=sales.csv.")};
}

std::optional<QString> Uploads::add(const std::shared_ptr<Upload>& upload)
{
    const std::scoped_lock lock(m_mutex);
    if (m_uploads.size() >= most)
        return std::nullopt;
    return m_uploads.insert(QUuid::createUuid().toString(QUuid::Id128), upload).key();
}

std::shared_ptr<Upload> Uploads::find(const QString& id)
{
    const std::scoped_lock lock(m_mutex);
    return m_uploads.value(id);
}

std::shared_ptr<Upload> Uploads::take(const QString& id)
{
    const std::scoped_lock lock(m_mutex);
    return m_uploads.take(id);
}

} // namespace querent::http
