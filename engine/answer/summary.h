#pragma once

#include "engine/answer/result_view.h"

namespace querent {

struct Summary {
    /// At most 15 words.
    QString headline;
    /// Exactly two.
    QStringList takeaways;
};

/// Every figure in the summary comes from the result, or from the `background` of a lone figure. `nextSplit`
/// names a category that the result is not yet split by, as a place to look next; it may be empty.
Summary summarise(const ResultView& view, const QString& nextSplit = {}, const QStringList& background = {});

} // namespace querent
