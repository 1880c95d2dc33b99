#include "engine/planner/compose/compose.h"

namespace querent::planner {

void compose(Sentence& sentence)
{
    for (const auto pass : {readFraming, readNouns, readValues, readContrasts, readAggregates,
                            readComparisons, readEqualities, readMatches, readLogic, readShares, readOrder,
                            readRanking, readAnalysis, readGroups, readTargets}) {
        if (!sentence.rejected)
            pass(sentence);
    }
}

} // namespace querent::planner
