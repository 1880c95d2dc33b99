#pragma once

#include "engine/pipeline/run.h"

#include <map>

namespace querent::pipeline {

/// Of the edges that leave a node, the first whose condition holds is taken. With none, the run ends.
struct Edge {
    /// Empty for the start.
    std::optional<Node> from;
    bool (*when)(const Run&) = nullptr;
    /// These run side by side.
    std::vector<Node> to;
};

/// Runs a node and keeps its output in the run, or gives the reason that there is none.
using Work = std::function<std::optional<Halt>(Run&, Span&)>;

struct Graph {
    std::map<Node, Work> nodes;
    std::vector<Edge> edges;
};

const Graph& answerGraph();

/// Runs the graph until no edge leads on, or until the run is cancelled.
std::vector<Span> runGraph(const Graph& graph, Run& run, const SpanListener& listener);

} // namespace querent::pipeline
