#include "charts/handout_file.h"

#include "engine/core/save_file.h"
#include "engine/core/tr.h"

namespace querent {

Status checkHandoutPath(const QString& path)
{
    if (path.endsWith(".pdf", Qt::CaseInsensitive) || path.endsWith(".html", Qt::CaseInsensitive))
        return Done{};
    return Error{Tr::tr("A board is saved as .pdf or .html, and %1 is neither.").arg(path)};
}

Status saveHandout(const Handout& handout, const QString& path, const std::stop_token& stop)
{
    if (Status known = checkHandoutPath(path); !known)
        return known;
    const auto bytes =
        path.endsWith(".pdf", Qt::CaseInsensitive) ? handoutPdf(handout, stop) : handoutHtml(handout, stop);
    if (!bytes)
        return bytes.error();
    if (const Status saved = saveFile(path, *bytes); !saved)
        return Error{Tr::tr("Cannot save the board as %1: %2").arg(path, saved.error().message)};
    return Done{};
}

} // namespace querent
