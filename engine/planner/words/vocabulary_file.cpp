#include "engine/planner/words/vocabulary_file.h"

#include <QFile>

namespace querent::planner {
namespace {

QStringList commaSeparated(const QString& text)
{
    QStringList items = text.split(", ");
    for (QString& item : items)
        item = item.trimmed();
    return items;
}

} // namespace

std::vector<VocabularyLine> readLines(const QString& name)
{
    QFile file(":/vocabulary/" + name + ".txt");
    if (!file.open(QIODevice::ReadOnly | QIODevice::Text))
        qFatal("The vocabulary is not built in");
    std::vector<VocabularyLine> lines;
    for (const QString& line : QString::fromUtf8(file.readAll()).replace("\n  ", " ").split('\n')) {
        const qsizetype colon = line.indexOf(": ");
        if (!line.startsWith('#') && colon > 0)
            lines.push_back({commaSeparated(line.left(colon)), commaSeparated(line.mid(colon + 2))});
    }
    return lines;
}

} // namespace querent::planner
