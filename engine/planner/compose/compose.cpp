#include "engine/planner/compose/compose.h"

namespace querent::planner {

void compose(Sentence& sentence)
{
    for (const auto pass :
         {readBackReferences, readFraming,      readYearColumns, readNouns,      readBandWidth,
          readFormulas,       readValues,       readFirstEvents, readDirection,  readGap,
          readContrasts,      readClosingShare, readLikenesses,  readAggregates, readDuplicates,
          readTopShare,       readComparisons,  readEqualities,  readMatches,    readLogic,
          readListedBands,    readShares,       readOrder,       readRanking,    readAnalysis,
          readGroups,         readTargets,      readQuestionKind}) {
        if (!sentence.rejected)
            pass(sentence);
    }
}

} // namespace querent::planner
