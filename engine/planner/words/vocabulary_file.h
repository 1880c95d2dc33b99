#pragma once

#include <QStringList>

#include <vector>

namespace querent::planner {

/// "Left, left: right, right".
struct VocabularyLine {
    QStringList left;
    QStringList right;
};

/// The lines of a file of resources/vocabulary, by its name without the ending.
std::vector<VocabularyLine> readLines(const QString& name);

} // namespace querent::planner
