#include "engine/import/names.h"

namespace querent::files {

QString tableName(const QString& text)
{
    QString name;
    for (const QChar letter : text.normalized(QString::NormalizationForm_C)) {
        if (letter.isLetterOrNumber() || letter.isMark())
            name += letter;
        else if (!name.endsWith('_'))
            name += '_';
    }
    return name.isEmpty() ? "data" : name;
}

QString UniqueNames::take(const QString& name)
{
    QString unique = name;
    for (int number = 2; has(unique); ++number)
        unique = name + '_' + QString::number(number);
    m_taken.insert(unique.toCaseFolded());
    return unique;
}

} // namespace querent::files
