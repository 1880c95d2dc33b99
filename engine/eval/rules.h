#pragma once

#include <QRegularExpression>

#include <vector>

namespace querent::eval {

/// A line "pattern => text" of a file in resources/evaluation.
struct Rule {
    QRegularExpression pattern;
    QString text;
};

QString resourceText(const QString& file);

/// The rules under "[section]".
std::vector<Rule> readRules(const QString& file, const QString& section);

} // namespace querent::eval
