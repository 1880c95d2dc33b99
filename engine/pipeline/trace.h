#pragma once

#include "engine/writer/record.h"

#include <QStringList>

#include <chrono>
#include <functional>
#include <vector>

namespace querent {

class PrivacyFilter;

enum class Node {
    Parse,
    UniqueNouns,
    Generate,
    Validate,
    Execute,
    ChooseChart,
    FormatResults,
    FormatChartData
};

/// For people: "unique nouns".
QString nodeTitle(Node node);

struct TraceField {
    /// What the text may hold, which decides how much of it can be exported.
    enum class Holds { Cells, Sql, Names };

    QString name;
    QString text;
    Holds holds = Holds::Cells;
};

/// One run of one node.
struct Span {
    enum class State { Running, Done, Failed, Cancelled };

    Node node = Node::Parse;
    State state = State::Running;
    /// From the start of the run.
    std::chrono::microseconds start{};
    std::chrono::microseconds duration{};
    std::vector<TraceField> input;
    std::vector<TraceField> output;
    std::vector<ModelCallRecord> modelCalls;
    std::vector<ToolCallRecord> toolCalls;
};

/// Hears of each span when it starts and again when it ends, on any thread, one call at a time.
using SpanListener = std::function<void(const Span&)>;

struct Trace {
    QString id;
    std::vector<Span> spans;
    std::vector<Attempt> attempts;
    /// The tables that a model was shown, likeliest first; empty if none was asked.
    QStringList retrievedTables;
};

/// The trace without what the filter keeps on this computer.
Trace filtered(Trace trace, const PrivacyFilter& filter, const QString& question);

} // namespace querent
