#pragma once

#include "engine/sources/view_source.h"

namespace querent {

/// Views are kept beside the glossary, so that they are shared as it is.
QString viewsPath(const QString& glossaryPath);

/// In the order that they were made, as a view may read earlier ones. None where there is no file.
Result<std::vector<NamedView>> readViews(const QString& path);

/// Lets `change` edit the file's views, with no other process in between, and saves them unless it fails.
Status changeViews(const QString& path, const std::function<Status(std::vector<NamedView>&)>& change);

} // namespace querent
