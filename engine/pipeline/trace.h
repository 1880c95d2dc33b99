#pragma once

#include <QString>

#include <chrono>
#include <functional>
#include <vector>

namespace querent {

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
    QString name;
    QString text;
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
};

/// Hears of each span when it starts and again when it ends, on a worker thread, one call at a time.
using SpanListener = std::function<void(const Span&)>;

struct Trace {
    QString id;
    std::vector<Span> spans;
};

} // namespace querent
