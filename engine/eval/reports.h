#pragma once

#include "engine/eval/run.h"

namespace querent::eval {

constexpr int runFormatVersion = 1;

/// The run with its scorecard, on one line.
QByteArray runJson(const Run& run);
/// Refuses a later format.
Result<Run> runFromJson(const QByteArray& json);

/// One suite for the gates and one for the cases.
QByteArray junitXml(const Run& run);

/// Saves JUnit XML if the name ends in .xml, and otherwise JSON.
Status saveReport(const Run& run, const QString& path);

} // namespace querent::eval
