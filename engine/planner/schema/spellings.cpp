#include "engine/planner/schema/spellings.h"

#include <QHash>

#include <algorithm>

namespace querent::planner {

std::vector<StraySpelling> straySpellings(const Column& column)
{
    std::vector<StraySpelling> strays;
    if (column.role != Role::Category || column.type != ValueType::Text || column.profile.unique)
        return strays;
    QHash<QString, QString> usual;
    for (const ValueCount& held : column.profile.values) {
        const QString text = toText(held.value);
        QString plain = text.normalized(QString::NormalizationForm_KC).simplified().toCaseFolded();
        plain.chop(plain.endsWith('.') ? 1 : 0);
        if (plain.size() < 2 || std::ranges::any_of(plain, [](QChar letter) { return letter.isDigit(); }))
            continue;
        if (usual.contains(plain))
            strays.push_back({text, usual[plain]});
        else
            usual[plain] = text;
    }
    return strays;
}

} // namespace querent::planner
