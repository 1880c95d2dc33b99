#include "engine/pipeline/dataset.h"

#include "engine/catalog/named_views.h"
#include "engine/core/home.h"
#include "engine/core/save_file.h"
#include "engine/core/tr.h"
#include "engine/core/words.h"
#include "engine/sources/server/address.h"

#include <QDir>
#include <QTemporaryDir>

#include <atomic>
#include <thread>

namespace querent {
namespace {

/// Puts a source that offers the views in the place of the one that was opened.
Views addViews(OpenedSource& opened, const QString& path, const std::stop_token& stop)
{
    Views views{.base = opened.source};
    if (auto named = readViews(path))
        views.named = std::move(*named);
    else
        views.leftOut << named.error().message;
    for (const NamedView& view : views.named) {
        if (const auto widened = withView(opened.source, view, stop))
            opened.source = *widened;
        else
            views.leftOut << Tr::tr("The view “%1” was left out. %2").arg(view.name, widened.error().message);
    }
    return views;
}

/// A catalog is cached under its source's fingerprint, which knows nothing of views.
OpenedSource markedWith(OpenedSource opened, const Views& views)
{
    for (const NamedView& view : views.named) {
        if (!opened.fingerprint.isEmpty() && indexOfName(opened.source->tables(), view.name) >= 0)
            opened.fingerprint += '\0' + view.name.toUtf8() + '\0' + view.sql.toUtf8();
    }
    return opened;
}

Result<DatasetHandle> withCatalog(const QStringList& paths, OpenedSource opened, const Progress& progress,
                                  const std::stop_token& stop, const QString& question)
{
    const QString path = glossaryPath(paths);
    const auto text = readGlossaryText(path);
    if (!text)
        return text.error();
    auto glossary = parseGlossary(*text);
    if (!glossary)
        return Error{Tr::tr("The glossary %1 cannot be read. %2").arg(path, glossary.error().message)};
    const Views views = addViews(opened, viewsPath(path), stop);
    auto built = buildCatalog(markedWith(opened, views), std::move(*glossary), progress, stop, question);
    if (!built)
        return built.error();
    const auto catalog = std::make_shared<const Catalog>(std::move(*built));
    return std::make_shared<const Dataset>(Dataset{paths, opened, catalog, Planner(catalog), path, *text,
                                                   std::make_shared<const SchemaSearch>(catalog), views});
}

bool hasCurrentCatalog(const Dataset& dataset, const QString& question)
{
    const QString path = glossaryPath(dataset.paths);
    const auto text = readGlossaryText(path);
    const auto views = readViews(viewsPath(path));
    return text && *text == dataset.glossaryText && (!views || *views == dataset.views.named)
           && !needsStudy(*dataset.catalog, question);
}

QByteArray contentsOf(const QString& path)
{
    QFile file(path);
    return file.open(QIODevice::ReadOnly) ? file.readAll() : QByteArray();
}

Result<QStringList> writeSample(const QString& name, const QDir& folder)
{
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

} // namespace

Result<DatasetHandle> openDataset(const QStringList& paths, const Progress& progress,
                                  const std::stop_token& stop)
{
    // The planner loads its vocabulary on first use, which need not wait for the source.
    static std::atomic_flag warmed;
    const auto warm = [] {
        Planner(std::make_shared<const Catalog>()).parse("sales by month since 2020", QDate::currentDate());
    };
    const std::jthread warming = warmed.test_and_set() ? std::jthread() : std::jthread(warm);
    const auto opened = openSource(paths, progress, stop);
    return opened ? withCatalog(withoutPasswords(paths), *opened, progress, stop, {}) : opened.error();
}

bool isCurrent(const Dataset& dataset, const QString& question, const std::stop_token& stop)
{
    return !isOutdated(dataset.opened, dataset.paths, stop) && hasCurrentCatalog(dataset, question);
}

Result<DatasetHandle> refreshed(const DatasetHandle& dataset, const std::stop_token& stop,
                                const QString& question)
{
    if (isOutdated(dataset->opened, dataset->paths, stop)) {
        const auto opened = openSource(dataset->paths, {}, stop);
        return opened ? withCatalog(dataset->paths, *opened, {}, stop, question) : opened.error();
    }
    if (hasCurrentCatalog(*dataset, question))
        return dataset;
    OpenedSource opened = dataset->opened;
    opened.source = dataset->views.base;
    return withCatalog(dataset->paths, std::move(opened), {}, stop, question);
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
    if (Result<QStringList> kept = writeSample(name, cacheFolder(name)))
        return kept;
    // The home is full or read-only.
    static const QTemporaryDir elsewhere;
    if (!elsewhere.isValid())
        return writeSample(name, cacheFolder(name));
    QDir(elsewhere.path()).mkdir(name);
    return writeSample(name, elsewhere.filePath(name));
}

Result<QStringList> shopSample()
{
    return sampleFiles("shop");
}

} // namespace querent
