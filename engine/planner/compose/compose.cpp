#include "engine/planner/compose/compose.h"

namespace querent::planner {

void compose(Sentence& sentence)
{
    for (const auto pass :
         {readBackReferences, readFraming,     readYearColumns, readNouns,       readBandWidth,
          readFormulas,       readValues,      readFirstEvents, readGap,         readContrasts,
          readClosingShare,   readAggregates,  readComparisons, readEqualities,  readMatches,
          readLogic,          readListedBands, readShares,      readOrder,       readRanking,
          readAnalysis,       readGroups,      readTargets,     readQuestionKind}) {
        if (!sentence.rejected)
            pass(sentence);
    }
}

} // namespace querent::planner
