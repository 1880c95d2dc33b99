#pragma once

#include <QStringList>

#include <vector>

namespace querent::writer {

struct Neighbour {
    int place = -1;
    /// The cosine of the two meanings: about 0.2 for unrelated texts, and above 0.5 for related ones.
    double likeness = 0;
};

/// For each query, the texts that are nearest in meaning, nearest first. There are none while the embedding
/// model is not downloaded, or if it cannot be loaded. Any thread may call it.
std::vector<std::vector<Neighbour>> nearestInMeaning(const QStringList& queries, const QStringList& texts,
                                                     std::size_t most);

} // namespace querent::writer
