#include "engine/eval/rules.h"

#include <QFile>

namespace querent::eval {

QString resourceText(const QString& file)
{
    QFile source(":/evaluation/" + file);
    source.open(QIODevice::ReadOnly);
    return QString::fromUtf8(source.readAll());
}

std::vector<Rule> readRules(const QString& file, const QString& section)
{
    std::vector<Rule> rules;
    bool inSection = false;
    for (const QString& line : resourceText(file).split('\n')) {
        if (line.startsWith('[')) {
            inSection = line == '[' + section + ']';
        } else if (inSection && !line.isEmpty() && !line.startsWith('#')) {
            rules.push_back(
                {QRegularExpression(line.section(" => ", 0, 0), QRegularExpression::CaseInsensitiveOption),
                 line.section(" => ", 1)});
        }
    }
    return rules;
}

} // namespace querent::eval
