#include "engine/pipeline/dataset.h"

#include "engine/core/home.h"
#include "engine/core/save_file.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/sources/server/address.h"

#include <QDir>

namespace querent {
namespace {

Result<DatasetHandle> withCatalog(const QStringList& paths, const OpenedSource& opened,
                                  const Progress& progress, const std::stop_token& stop,
                                  const QString& question)
{
    const QString path = glossaryPath(paths);
    const auto text = readGlossaryText(path);
    if (!text)
        return text.error();
    auto glossary = parseGlossary(*text);
    if (!glossary)
        return Error{Tr::tr("The glossary %1 cannot be read. %2").arg(path, glossary.error().message)};
    auto built = buildCatalog(opened, std::move(*glossary), progress, stop, question);
    if (!built)
        return built.error();
    const auto catalog = std::make_shared<const Catalog>(std::move(*built));
    return std::make_shared<const Dataset>(Dataset{paths, opened, catalog, Planner(catalog), path, *text,
                                                   std::make_shared<const SchemaSearch>(catalog)});
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

} // namespace

Result<DatasetHandle> openDataset(const QStringList& paths, const Progress& progress,
                                  const std::stop_token& stop)
{
    const auto opened = openSource(paths, progress, stop);
    return opened ? withCatalog(withoutPasswords(paths), *opened, progress, stop, {}) : opened.error();
}

Result<DatasetHandle> refreshed(const DatasetHandle& dataset, const std::stop_token& stop,
                                const QString& question)
{
    if (isOutdated(dataset->opened, dataset->paths)) {
        const auto opened = openSource(dataset->paths, {}, stop);
        return opened ? withCatalog(dataset->paths, *opened, {}, stop, question) : opened.error();
    }
    const auto text = readGlossaryText(glossaryPath(dataset->paths));
    if (text && *text == dataset->glossaryText && !needsStudy(*dataset->catalog, question))
        return dataset;
    return withCatalog(dataset->paths, dataset->opened, {}, stop, question);
}

QString glossaryCaution(const Dataset& dataset)
{
    constexpr qsizetype mostNamed = 5;
    const QStringList unread = dataset.planner.unreadTerms();
    if (unread.isEmpty())
        return {};
    QStringList named;
    for (const QString& term : unread.mid(0, mostNamed))
        named << Tr::tr("“%1”").arg(term);
    if (unread.size() > mostNamed)
        named << Tr::tr("%1 more").arg(unread.size() - mostNamed);
    return Tr::tr("The glossary's meaning for %1 was not understood, so it is not used. Word it with this "
                  "data's columns and values, in a form such as “price times quantity” or “status is paid”.")
        .arg(listInWords(named));
}

Result<QStringList> sampleFiles(const QString& name)
{
    const QDir folder(cacheFolder(name));
    QStringList sources;
    for (const QFileInfo& embedded : QDir(":/samples/" + name).entryInfoList(QDir::Files, QDir::Name)) {
        const QString path = folder.filePath(embedded.fileName());
        const bool isSource = embedded.suffix() == u"csv" || embedded.suffix() == u"sqlite";
        if (isSource)
            sources << path;
        // The user may have added to the glossary or the cases.
        const QByteArray bytes = contentsOf(embedded.filePath());
        if (isSource ? contentsOf(path) == bytes : QFile::exists(path))
            continue;
        if (const Status saved = saveFile(path, bytes); !saved)
            return Error{Tr::tr("The sample cannot be written to %1: %2").arg(path, saved.error().message)};
    }
    return sources;
}

Result<QStringList> shopSample()
{
    return sampleFiles("shop");
}

} // namespace querent
