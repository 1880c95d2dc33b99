#include "engine/pipeline/trace.h"

#include "engine/core/tr.h"

namespace querent {

QString nodeTitle(Node node)
{
    switch (node) {
    case Node::Parse: return Tr::tr("parse");
    case Node::UniqueNouns: return Tr::tr("unique nouns");
    case Node::Generate: return Tr::tr("generate");
    case Node::Validate: return Tr::tr("validate");
    case Node::Execute: return Tr::tr("execute");
    case Node::ChooseChart: return Tr::tr("choose chart");
    case Node::FormatResults: return Tr::tr("format results");
    case Node::FormatChartData: return Tr::tr("format chart data");
    }
    return {};
}

} // namespace querent
