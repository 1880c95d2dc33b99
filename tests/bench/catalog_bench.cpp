// Times opening sources, building their catalog with an empty and a warm cache, and the guard.
// Usage: catalog_bench SOURCE...

#include "engine/catalog/catalog.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QTemporaryDir>

namespace {

template <typename Work>
auto timed(const char* label, int repeats, Work work)
{
    QElapsedTimer timer;
    timer.start();
    for (int run = 1; run < repeats; ++run)
        static_cast<void>(work());
    auto result = work();
    std::printf("%-16s %9.3f ms\n", label, static_cast<double>(timer.nsecsElapsed()) / 1e6 / repeats);
    return result;
}

} // namespace

int main(int argc, char** argv)
{
    using namespace querent;
    const QCoreApplication application(argc, argv);
    const QTemporaryDir home;
    qputenv("QUERENT_HOME", home.path().toLocal8Bit());

    const auto opened = timed("open", 1, [] { return openSource(QCoreApplication::arguments().mid(1)); });
    const auto build = [&] { return buildCatalog(*opened); };
    const auto catalog = opened ? timed("catalog, cold", 1, build) : opened.error();
    if (!catalog) {
        qWarning("%s", qPrintable(catalog.error().message));
        return 1;
    }
    static_cast<void>(timed("catalog, cached", 1, build));
    const Table& table = catalog->tables.front();
    const QString sql = QString("SELECT %1, count(*) FROM %2 GROUP BY 1 ORDER BY 2 DESC LIMIT 5")
                            .arg(sql::quoteName(table.columns.front().name), sql::quoteName(table.name));
    const sql::Verdict verdict = timed("guard", 100, [&] { return opened->source->check(sql); });
    return verdict.kind == sql::Verdict::Kind::Allowed ? 0 : 1;
}
