#pragma once

#include "engine/writer/sql_writer.h"

namespace querent::writer {

struct Vote {
    /// The first reply if none passed the checks and ran.
    SqlReply winner;
    int votes = 0;
    int candidates = 0;
    /// Another result had as many votes.
    bool tied = false;
};

/// Asks for more replies like the first, runs those that pass the checks, and finds the commonest result.
/// A reply that the data cannot answer is a vote too.
Vote voteOn(const SqlReply& first, const SqlWriter& writer, const Source& source, const QueryLimits& limits,
            Calls& calls, const std::stop_token& stop);

} // namespace querent::writer
