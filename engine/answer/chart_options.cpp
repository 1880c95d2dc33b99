#include "engine/answer/chart_options.h"

#include "engine/answer/chart_choice.h"
#include "engine/answer/format.h"

namespace querent {

ChartOptions chartOptionsFor(const ResultView& view)
{
    const auto optionFor = [&](std::size_t column) {
        return ChartOptions::Column{view.table().columns[column].name,
                                    capitalised(view.meaning(column).label)};
    };
    ChartOptions options{.usual = chooseChart(view).choice};
    for (const Dimension dimension : view.dimensions())
        options.dimensions.push_back(optionFor(dimension.column));
    for (const std::size_t measure : view.measures())
        options.measures.push_back(optionFor(measure));
    for (std::size_t type = 0; type < keysOf(ChartType()).size(); ++type) {
        const ChartChoice choice = choiceOfType(static_cast<ChartType>(type), view);
        options.types.push_back({choice, objectionTo(choice, view)});
    }
    return options;
}

} // namespace querent
