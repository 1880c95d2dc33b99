#pragma once

#include "app/cli/call.h"

namespace querent::cli {

enum ExitStatus { Succeeded = 0, NotAnswered = 1, WrongCall = 2 };

/// Starts as much of Qt as the call needs, and carries it out.
int perform(const Call& call);

/// Says on standard error why nothing more can be done.
ExitStatus refuse(const Error& error);

/// Opens the call's sources, with progress on standard error. A failure is reported, in JSON too if asked.
DatasetHandle openSources(const Call& call);

/// `ask` and `sql`.
ExitStatus answerQueries(const Call& call);
/// Stands in for the studio where there is no display.
ExitStatus showSampleAnswer(Call call);
ExitStatus showSchema(const Call& call);
ExitStatus correctTable(const Call& call);
ExitStatus editGlossary(const Call& call);

} // namespace querent::cli
