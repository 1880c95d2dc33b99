#pragma once

#include "engine/workspace/traces.h"

/// Traces in words for people, for the window and the terminal alike.
namespace querent {

QString statusTitle(Answer::Status status);
/// Empty where nobody wrote SQL.
QString writerTitle(Answer::Writer writer);
/// "verified", "thumbs up", "thumbs down", or empty.
QString markTitle(const TraceSummary& trace);
/// In the user's time zone.
QString momentText(const QDateTime& moment);

struct Passage {
    /// Each line of a Diff starts with "+", "-" or a space.
    enum class Form { Prose, Code, Diff };

    QString name;
    QString text;
    Form form = Form::Prose;
};

struct TraceSection {
    QString heading;
    std::vector<Passage> passages;
    /// Rows under their headings, where the section is a result.
    ResultPreview table;
};

using TraceSections = std::vector<TraceSection>;

/// The answer, what was said about it, and its circumstances.
TraceSections answerSections(const StoredTrace& trace);
/// A node's input, its calls of models and tools, and its output.
TraceSections spanSections(const Span& span);
/// Each try at SQL, and what changed since the one before.
TraceSections attemptSections(const std::vector<Attempt>& attempts, sql::Dialect dialect);
/// What differs between two traces, as changes from the first to the second.
TraceSections comparisonSections(const StoredTrace& first, const StoredTrace& second);

} // namespace querent
