#include "widgets/settings/look.h"

#include "engine/answer/format.h"
#include "widgets/common/style.h"
#include "widgets/settings/preferences.h"
#include "widgets/translation.h"

#include <QActionGroup>
#include <QApplication>
#include <QDBusConnection>
#include <QDBusMessage>
#include <QDBusVariant>

namespace querent {
namespace {

/// Qt 6.4 does not see the preference of GNOME, which its portal gives.
bool desktopIsDark()
{
    constexpr int patienceMs = 100;
    constexpr uint prefersDark = 1;
    QDBusMessage call =
        QDBusMessage::createMethodCall("org.freedesktop.portal.Desktop", "/org/freedesktop/portal/desktop",
                                       "org.freedesktop.portal.Settings", "Read");
    call << "org.freedesktop.appearance"
         << "color-scheme";
    call.setAutoStartService(false);
    const QVariant reply =
        QDBusConnection::sessionBus().call(call, QDBus::Block, patienceMs).arguments().value(0);
    return reply.value<QDBusVariant>().variant().value<QDBusVariant>().variant().toUInt() == prefersDark;
}

Appearance chosenAppearance()
{
    // Read before the theme's palette takes its place.
    static const bool paletteIsDark = QApplication::palette().window().color().lightnessF() < 0.5;
    const QString theme = preference("theme").toString();
    const bool dark = theme.isEmpty() ? paletteIsDark || desktopIsDark() : theme == "dark";
    return dark ? Appearance::Dark : Appearance::Light;
}

QLocale chosenLocale()
{
    const QString language = preference("language").toString();
    const QLocale system = QLocale::system();
    if (language.isEmpty())
        return system.language() == QLocale::C ? QLocale("en_US") : system;
    // The computer knows the region better: Swiss figures differ from German ones.
    return QLocale(language).language() == system.language() ? system : QLocale(language);
}

} // namespace

void applyLook(const std::function<void()>& makeWidgets)
{
    QLocale::setDefault(chosenLocale());
    setDisplayLocale(QLocale());
    installTranslation();
    setAppearance(chosenAppearance());
    ui::applyStyle(makeWidgets);
}

LookMenus::LookMenus(QMenu* menu) : QObject(menu)
{
    addChoices(menu->addMenu(tr("Theme")), "theme",
               {{tr("As the desktop"), {}}, {tr("Light"), "light"}, {tr("Dark"), "dark"}});
    QMenu* languages = menu->addMenu(tr("Language"));
    addChoices(
        languages, "language",
        {{tr("As the desktop"), {}}, {"English", "en"}, {"Deutsch", "de"}, {"Português (Brasil)", "pt_BR"}});
    languages->addSeparator();
    languages->addAction(tr("Questions that are not in English need a model"))->setEnabled(false);
}

void LookMenus::addChoices(QMenu* menu, const char* key, const QList<std::pair<QString, QString>>& choices)
{
    auto* group = new QActionGroup(menu);
    const QString chosen = preference(key).toString();
    for (const auto& [title, value] : choices) {
        QAction* action = menu->addAction(title, this, [this, key, value = value] {
            setPreference(key, value);
            emit changed();
        });
        action->setObjectName(QString("%1:%2").arg(key, value));
        action->setCheckable(true);
        action->setChecked(value == chosen);
        group->addAction(action);
    }
}

} // namespace querent
