#include "engine/planner/trust/trust.h"

#include <cmath>

namespace querent::planner {

double trustIn(const Evidence& evidence, const QHash<QString, double>& weights)
{
    double odds = 0;
    for (const auto& [clue, strength] : evidence.asKeyValueRange())
        odds += weights.value(clue) * strength;
    return 1 / (1 + std::exp(-odds));
}

} // namespace querent::planner
