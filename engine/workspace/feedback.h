#pragma once

#include "engine/workspace/traces.h"

namespace querent {

/// Replaces the rating, note and corrected SQL of an answer, and puts it in the review queue, which
/// TraceFilter::Mark::ToReview lists. Empty feedback takes it back.
Status giveFeedback(Workspace& workspace, const QString& traceId, Feedback feedback);

/// Takes an answer out of the review queue, and keeps its feedback.
Status dismissFeedback(Workspace& workspace, const QString& traceId);

/// The corrected SQL if there is any, or else the answer's own, unless that is known to be unfit.
Result<QString> approvedSql(const StoredTrace& trace);

/// Makes approvedSql() the answer to the trace's question. It must run. The data is opened unless `open` is
/// it.
Status verifyAnswer(Workspace& workspace, const QString& traceId, const DatasetHandle& open = {},
                    const std::stop_token& stop = {});
Status unverifyAnswer(Workspace& workspace, const QString& traceId);

struct VerifiedEntry : Verification {
    QString traceId;
    QString question;
    /// How the schema or the glossary has outgrown it; empty if they have not. Until it is verified again, an
    /// outgrown answer is not used.
    QString outgrown;
};

/// The newest first, each checked against the data as it is now.
Result<std::vector<VerifiedEntry>> verifiedAnswers(Workspace& workspace, const Dataset& dataset,
                                                   const std::stop_token& stop = {});

/// Adds a line to a file of golden cases, with approvedSql() as its gold. A case that was made from the same
/// trace is replaced.
Status addGoldenCase(Workspace& workspace, const QString& traceId, const QString& casesFile);

} // namespace querent
