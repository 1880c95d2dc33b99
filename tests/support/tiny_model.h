#pragma once

#include <QString>

namespace querent::test {

/// The GGUF file of a real, tiny chat model. It is downloaded and converted once, into the user's cache.
QString tinyModelFile();

/// The same as --model takes it.
inline QString tinyModel()
{
    return "local:" + tinyModelFile();
}

/// Stands the tiny model in for a download of this size, padded with a hole.
void placeTinyModelAs(const QString& path, qint64 bytes);

} // namespace querent::test
