#include "engine/answer/chart/kind.h"

#include "engine/core/tr.h"

/// Declares the function where it is listed, so that a new kind takes one line.
#define KIND(function)                                                                                       \
    [] {                                                                                                     \
        extern Kind function();                                                                              \
        return function();                                                                                   \
    }

namespace querent::chart {

struct KeyedKind {
    const char* key;
    Kind (*describe)();
};

/// A type is its place here. ChartType names those that a rule or a question can call for, in this order.
constexpr KeyedKind kinds[] = {
    {"number", KIND(numberKind)},
    {"table",
     [] { return Kind{.title = Tr::tr("table"), .drawing = Kind::Drawing::Table, .hasAxis = false}; }},
    {"bar", KIND(barKind)},
    {"hbar", KIND(horizontalBarKind)},
    {"line", KIND(lineKind)},
    {"area", KIND(areaKind)},
    {"pie", KIND(pieKind)},
    {"scatter", KIND(scatterKind)},
    {"histogram", KIND(histogramKind)},
    {"box", KIND(boxKind)},
    {"heatmap", KIND(heatMapKind)},
};

Kind kindOf(ChartType type)
{
    return kinds[static_cast<std::size_t>(type)].describe();
}

} // namespace querent::chart

std::vector<const char*> querent::keysOf(ChartType)
{
    std::vector<const char*> keys;
    for (const chart::KeyedKind& kind : chart::kinds)
        keys.push_back(kind.key);
    return keys;
}
