#include "widgets/settings/preferences.h"

#include "engine/core/home.h"

#include <QSettings>

namespace querent {
namespace {

constexpr int preferencesFormat = 1;

QSettings preferencesFile()
{
    return {dataFolder("settings") + "/studio.ini", QSettings::IniFormat};
}

bool isFromNewerProgram(const QSettings& file)
{
    return file.value("format").toInt() > preferencesFormat;
}

} // namespace

QVariant preference(const char* key, const QVariant& unset)
{
    const QSettings file = preferencesFile();
    return isFromNewerProgram(file) ? unset : file.value(key, unset);
}

void setPreference(const char* key, const QVariant& value)
{
    QSettings file = preferencesFile();
    if (isFromNewerProgram(file) || file.value(key) == value)
        return;
    file.setValue("format", preferencesFormat);
    file.setValue(key, value);
}

} // namespace querent
