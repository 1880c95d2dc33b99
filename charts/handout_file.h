#pragma once

#include "engine/answer/handout.h"
#include "engine/core/result.h"

#include <stop_token>

/// Several answers in one file. As with a chart's image, any thread may call these.
namespace querent {

/// A4 pages, on which no answer is split.
Result<QByteArray> handoutPdf(const Handout& handout, const std::stop_token& stop = {});

/// One page that runs no script and fetches nothing.
Result<QByteArray> handoutHtml(const Handout& handout, const std::stop_token& stop = {});

/// Refuses a path that ends in neither .pdf nor .html.
Status checkHandoutPath(const QString& path);

/// As the path's ending says. An earlier file is replaced whole or left as it was.
Status saveHandout(const Handout& handout, const QString& path, const std::stop_token& stop = {});

} // namespace querent
