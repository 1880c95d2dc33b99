#include "widgets/translation.h"

#include <QCoreApplication>
#include <QLibraryInfo>
#include <QLocale>
#include <QTranslator>

namespace querent {

void installTranslation()
{
    QCoreApplication* application = QCoreApplication::instance();
    qDeleteAll(application->findChildren<QTranslator*>(Qt::FindDirectChildrenOnly));
    // The last one installed is asked first.
    const auto install = [application](const QLocale& locale, const char* catalog, const QString& folder) {
        auto* translator = new QTranslator(application);
        if (translator->load(locale, catalog, "_", folder))
            QCoreApplication::installTranslator(translator);
    };
    install(QLocale(QLocale::English), "querent", ":/translations");
    if (QLocale().language() > QLocale::C && QLocale().language() != QLocale::English) {
        install(QLocale(), "qtbase", QLibraryInfo::path(QLibraryInfo::TranslationsPath));
        install(QLocale(), "querent", ":/translations");
    }
}

} // namespace querent
