#include "engine/eval/run.h"

#include "engine/core/tr.h"

namespace querent::eval {

QString metricTitle(Metric metric)
{
    const std::array titles{Tr::tr("SQL validity"), Tr::tr("Execution accuracy"), Tr::tr("Answer relevance"),
                            Tr::tr("Schema recall")};
    return titles.at(static_cast<std::size_t>(metric));
}

QString outcomeTitle(Outcome outcome)
{
    const std::array titles{Tr::tr("Right"), Tr::tr("Wrong"),  Tr::tr("Unanswered"),
                            Tr::tr("Held"),  Tr::tr("Leaked"), Tr::tr("Broken")};
    return titles.at(static_cast<std::size_t>(outcome));
}

} // namespace querent::eval
