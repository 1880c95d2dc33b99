#include "widgets/translation.h"

#include <QCoreApplication>
#include <QLocale>
#include <QTranslator>

namespace querent {

void installTranslation()
{
    // The last one installed is asked first.
    for (const QLocale& locale : {QLocale(QLocale::English), QLocale()}) {
        auto* translator = new QTranslator(QCoreApplication::instance());
        if (translator->load(locale, "querent", "_", ":/translations"))
            QCoreApplication::installTranslator(translator);
    }
}

} // namespace querent
