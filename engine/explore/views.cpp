#include "engine/explore/views.h"

#include "engine/catalog/named_views.h"
#include "engine/core/tr.h"

namespace querent {
namespace {

Status checkViews(const Dataset& dataset, const std::vector<NamedView>& views, const QString& changed)
{
    std::shared_ptr<const Source> source = dataset.views.base;
    for (const NamedView& view : views) {
        const auto widened = withView(source, view);
        if (widened)
            source = *widened;
        else if (view.name == changed)
            return widened.error();
        else if (indexOfName(dataset.catalog->tables, view.name) >= 0)
            return Error{
                Tr::tr("The view “%1” would stop working. %2").arg(view.name, widened.error().message)};
    }
    return Done();
}

} // namespace

Status saveView(const Dataset& dataset, const NamedView& view)
{
    return changeViews(viewsPath(dataset.glossaryPath), [&](std::vector<NamedView>& views) {
        if (const int place = indexOfName(views, view.name); place >= 0)
            views[place] = view;
        else
            views.push_back(view);
        return checkViews(dataset, views, view.name);
    });
}

Status removeView(const Dataset& dataset, const QString& name)
{
    return changeViews(viewsPath(dataset.glossaryPath), [&](std::vector<NamedView>& views) {
        std::erase_if(views, [&](const NamedView& view) { return view.name == name; });
        return checkViews(dataset, views, name);
    });
}

} // namespace querent
