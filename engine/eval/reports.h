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

/// The name must end in .json or .xml, and only earlier results may be replaced.
Status checkReportPath(const QString& path);
/// Saves JSON or JUnit XML, as the name says.
Status saveReport(const Run& run, const QString& path);

} // namespace querent::eval
