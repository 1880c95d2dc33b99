#pragma once

#include "engine/core/result.h"

#include <QStringList>

namespace querent::models {

/// What Querent needs to know of a model before it is started.
struct GgufFacts {
    /// 0 where the file does not say.
    int contextTokens = 0;
    bool templateHasTools = false;
    /// The texts that mark turns, such as "<|im_end|>".
    QStringList controlTokens;
};

/// Reads only the file's header.
Result<GgufFacts> readGguf(const QString& path);

} // namespace querent::models
